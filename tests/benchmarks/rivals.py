"""The meander for two general solvers. Each returns a grid, None if there is none, or TIMED_OUT."""

import time
from itertools import product
from pathlib import Path

import clingo
from ortools.sat.python import cp_model

from tests.support.checker import JOINS, OFFSETS

TIMED_OUT = "timed out"

PROGRAM = Path(__file__).with_name("meander.lp").read_text(encoding="utf-8")
ARCS = "".join(f"arc({tile},{a},{b}).".lower() for tile, arcs in JOINS.items() for a, b in arcs)


def options(clues):
    """Each cell's tiles that keep the clue and stay on the board, with their arcs between edge midpoints."""
    rows, cols = len(clues), len(clues[0])
    for row, col, tile in product(range(rows), range(cols), JOINS):
        arcs = [[(2 * row + OFFSETS[s][0], 2 * col + OFFSETS[s][1]) for s in sides] for sides in JOINS[tile]]
        inside = all(0 <= y <= 2 * rows - 2 and 0 <= x <= 2 * cols - 2 for arc in arcs for y, x in arc)
        if inside and clues[row][col] in (0, tile):
            yield row, col, tile, arcs


def with_clingo(clues, seconds):
    """By the model in meander.lp."""
    end, rows, cols = time.monotonic() + seconds, len(clues), len(clues[0])
    facts = [f"cell(0..{rows - 1}, 0..{cols - 1})."]
    facts += [f"may({row},{col},{tile})." for row, col, tile, _ in options(clues)]
    control, grid = clingo.Control(["--warn=none"]), [[0] * cols for _ in range(rows)]
    control.add("base", [], PROGRAM + ARCS + "".join(facts))
    control.ground([("base", [])])

    def keep(model):
        for atom in model.symbols(shown=True):
            row, col, tile = (argument.number for argument in atom.arguments)
            grid[row][col] = tile

    with control.solve(on_model=keep, async_=True) as search:
        if not search.wait(max(0, end - time.monotonic())):
            return TIMED_OUT
        return grid if search.get().satisfiable else None


def with_cp_sat(clues, seconds):
    """A circuit over the borders between cells, on all cores."""
    end, model = time.monotonic() + seconds, cp_model.CpModel()
    chosen, holders = {place: {} for place in product(range(len(clues)), range(len(clues[0])))}, {}
    for row, col, tile, arcs in options(clues):
        chosen[row, col][tile] = model.new_bool_var("")
        for arc in arcs:
            holders.setdefault(tuple(sorted(arc)), []).append(chosen[row, col][tile])
    for tiles in chosen.values():
        model.add_exactly_one(tiles.values())
    nodes = {point: index for index, point in enumerate(sorted({point for arc in holders for point in arc}))}
    circuit = [(node, node, model.new_bool_var("")) for node in nodes.values()]
    for (a, b), tiles in holders.items():
        forth, back = model.new_bool_var(""), model.new_bool_var("")
        model.add(forth + back == sum(tiles))
        circuit += [(nodes[a], nodes[b], forth), (nodes[b], nodes[a], back)]
        if (a, b) == ((0, 1), (1, 0)):
            model.add(back == 0)
    model.add_circuit(circuit)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = max(0.01, end - time.monotonic())
    status = solver.solve(model)
    if status in (cp_model.INFEASIBLE, cp_model.UNKNOWN):
        return None if status == cp_model.INFEASIBLE else TIMED_OUT
    found = {place: next(t for t, var in tiles.items() if solver.value(var)) for place, tiles in chosen.items()}
    return [[found[row, col] for col in range(len(clues[0]))] for row in range(len(clues))]
