"""How long new puzzles take."""

from statistics import median

from tests.benchmarks.measuring import percentile, table, timed
from webviz.meander.generate import LEVELS, generate


def run():
    rows = []
    for size, seeds in ((7, 100), (15, 40)):
        for level in LEVELS:
            puzzles, times = zip(*(timed(generate, size, level, str(seed)) for seed in range(seeds)), strict=True)
            at_level = sum(puzzle.level == level for puzzle in puzzles)
            rows.append([f"{size}×{size} {level}", f"{at_level}/{seeds}", median(times), percentile(times, 0.95)])
    table(["puzzle", "at the level asked", "median ms", "95% within ms"], rows)
