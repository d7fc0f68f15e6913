"""Solve the quadratic in integers, and check the edge."""

from math import isqrt


def formula(time: int, record: int) -> int:
    disc = time * time - 4 * record
    if disc <= 0:
        return 0
    hold = (time - isqrt(disc)) // 2
    won = hold * (time - hold) > record
    hold += -1 if won else 1
    wins = hold * (time - hold) > record
    if wins == won:  # both lose
        return 0
    first = hold if wins else hold + 1
    return time - 2 * first + 1


def answer(races: list[list[int]]) -> int:
    product = 1
    for time, record in races:
        product *= formula(time, record)
    return product
