"""Reasoning about a partly filled board. Named rules explain each tile, and a SAT solver settles what they can't."""
