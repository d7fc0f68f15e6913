"""Watch, play and share three puzzles: a two-row maze, the grid-filling meander and a toy-boat race."""

from webviz.errors import InputError
from webviz.puzzles import solve
from webviz.web.factory import create_app

__all__ = ["InputError", "create_app", "solve"]
