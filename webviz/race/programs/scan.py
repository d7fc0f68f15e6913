"""Try every hold."""


def scan(time: int, record: int) -> int:
    ways = 0
    for hold in range(time + 1):
        distance = hold * (time - hold)
        if distance > record:
            ways += 1
    return ways


def answer(races: list[list[int]]) -> int:
    product = 1
    for time, record in races:
        product *= scan(time, record)
    return product
