"""Reasoning about a partly filled board. Named rules explain each tile, and a SAT solver settles what they can't.

The names that every file uses, with examples from a 4×4 board. The files of `model/` explain their encodings.

    cell      a square, numbered in reading order         5 is row 2, column 2
    side      one of a cell's four, clockwise from 0      EAST is 1, and OPPOSITE[EAST] is WEST
    edge      a side, numbered for the whole board        13 is both EAST of cell 5 and WEST of cell 6
    corner    a point where grid lines meet               1 is at the top left of cell 5; RIM is all on the border
    tile      1 to 8, or 0 for none                       5 is ┌
    tiles     a set of tiles as a bit mask, a TileSet     0b11000000 is 7 or 8; but a board's `tiles` has one a cell
    known     a cell's lines and walls, a KnownSides      LINE_AT[NORTH] | WALL_AT[WEST]
    move      a cell and a tile for it                    (5, 8)
    mark      one thing that a player draws               Mark("line", 5, EAST)
    options   the tiles that the rules leave a cell       none at a dead end
    far_end   for each loose end, its strand's other end  {13: 18, 18: 13} for a lone ┌ in cell 5

Three boards apply the same `rules`. Each keeps only what its job needs, because each job is limited by speed.

    WorkingBoard   whole tiles, by every rule             the solver, counting, and random meanders
    RoutineBoard   sides, by the routine rules alone      `grading` and the generator, which play thousands of games
    LineBoard      sides, with a log of every deduction   `arguments/`, from which hints and Why? are written

`search/` holds guessing and what needs the SAT solver, and `counting/` the sweep that counts completions.
Nothing here has a sentence: those are in `explain/`.
"""
