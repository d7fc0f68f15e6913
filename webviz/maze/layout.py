"""Where a maze lies in its picture, wrapped onto lines as text is. `static/js/maze/layout.js` is its twin."""

import math

ROW_PITCH = 1.15
LINE_PITCH = 2.9
"""Lengths in cells: from a line's top row to its bottom row, and to the next line's top row."""
SMALLEST_CELL, LARGEST_CELL, PAGED_CELL = 34, 190, 44
SNUG_CELL, DOZEN = 39, 12
"""On a phone a page's cells give a little, if that makes it a dozen columns."""
UNBROKEN = 6
"""So few columns read best on one line, even where two would be larger."""
HEADER = 56
FOOT = 6
"""Room under the last line for its columns' numbers."""
STRIP_HEIGHT = 44

Point = tuple[float, float]


class Layout:
    """The whole maze or, if its cells would be too small, the page of it that the walker is on."""

    def __init__(self, width: float, height: float, columns: int, walker: int) -> None:
        room = height - HEADER - FOOT

        def cell_with(lines: int) -> float:
            return min(LARGEST_CELL, width / (math.ceil(columns / lines) + 2), room / (lines * LINE_PITCH))

        most = min(math.ceil(columns / UNBROKEN), int(room / (LINE_PITCH * SMALLEST_CELL)))
        lines = max(range(1, max(1, most) + 1), key=cell_with)
        self.width, self.cell, self.per_line = width, cell_with(lines), math.ceil(columns / lines)
        self.scrolls = self.cell < SMALLEST_CELL and columns > width / PAGED_CELL
        self.strip_top = height - STRIP_HEIGHT * self.scrolls
        if self.scrolls:
            self.cell, lines, self.per_line = _page_in(width, self.strip_top - HEADER)
        page = self.per_line * lines
        left = max(0, min(columns - page, page * (min(walker, columns - 1) // page)))
        self.in_view = range(left, left + min(page, columns))
        self.lines = math.ceil(len(self.in_view) / self.per_line)
        self.top = (HEADER + self.strip_top - FOOT - self.lines * LINE_PITCH * self.cell) / 2

    def line_of(self, col: int) -> int:
        """The line that a column is on. The start and the finish are on the first and the last."""
        return max(0, min(self.lines - 1, (col - self.in_view.start) // self.per_line))

    def centre(self, row: int, col: int, line: int | None = None) -> Point:
        """A cell's middle. Another line than its own puts it past that line's end."""
        line = self.line_of(col) if line is None else line
        along = col - self.in_view.start - line * self.per_line + 0.5 - self.per_line / 2
        down = (line + 0.5) * LINE_PITCH + (row - 0.5) * ROW_PITCH
        return self.width / 2 + along * self.cell, self.top + down * self.cell


def _page_in(width: float, room: float) -> tuple[int, int, int]:
    """The cell, the lines and the columns of a line, for a maze that is too long to show whole."""
    pages = [
        (cell, max(1, int(room / (LINE_PITCH * cell))), max(1, int(width / cell) - 2))
        for cell in (PAGED_CELL, SNUG_CELL)
    ]
    return next(((cell, lines, per_line) for cell, lines, per_line in pages if lines * per_line >= DOZEN), pages[0])
