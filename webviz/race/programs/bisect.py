"""Halve the way to each edge from the best hold."""


def bisect(time: int, record: int) -> int:
    low, high = 1, (best := time // 2)
    if best * (time - best) <= record:
        return 0
    while low < high:  # the first win
        hold = (low + high) // 2
        if hold * (time - hold) > record:
            high = hold
        else:
            low = hold + 1
    first, low, high = low, best, time - 1
    while low < high:  # the last win
        hold = (low + high + 1) // 2
        if hold * (time - hold) > record:
            low = hold
        else:
            high = hold - 1
    return high - first + 1


def answer(races: list[list[int]]) -> int:
    product = 1
    for time, record in races:
        product *= bisect(time, record)
    return product
