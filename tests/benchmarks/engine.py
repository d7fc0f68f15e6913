"""The meander solver beside clingo and CP-SAT."""

import json
from statistics import median

import webviz
from tests.benchmarks.measuring import table, timed
from tests.benchmarks.rivals import TIMED_OUT, with_clingo, with_cp_sat
from tests.support.cases import cases, grid_of, text_of
from tests.support.checker import completes

CAP_SECONDS = 3
GROUPS = {"up to 7×7": range(2, 8), "8 to 15": range(8, 16), "16 to 50": range(16, 51)}


def with_webviz(clues, seconds):
    """All that a request does: read the text, solve with a trace and any conflict, and write the JSON."""
    reply = webviz.solve("meander", text_of(clues))
    json.dumps(reply)
    return reply["answer"]["solution"]


def run():
    rows = []
    for name, solver in (("webviz", with_webviz), ("clingo", with_clingo), ("CP-SAT", with_cp_sat)):
        solver(grid_of("06/00"), CAP_SECONDS)
        results = []
        for case in cases("meander-boards"):
            clues = grid_of(case["board"])
            grid, ms = timed(solver, clues, CAP_SECONDS)
            assert grid == TIMED_OUT or (completes(grid, clues) if case["solvable"] else grid is None), (name, case)
            decided = grid != TIMED_OUT and ms <= 1000 * CAP_SECONDS
            results.append((max(len(clues), len(clues[0])), decided, ms if decided else 1000.0 * CAP_SECONDS))
        times = [ms for _, _, ms in results]
        medians = [median(ms for side, _, ms in results if side in sides) for sides in GROUPS.values()]
        rows.append(
            [name, f"{sum(decided for _, decided, _ in results)}/{len(results)}", *medians, max(times), sum(times)]
        )
    table(["solver", "decided", *(f"median, {group}" for group in GROUPS), "slowest", "total (all in ms)"], rows)
