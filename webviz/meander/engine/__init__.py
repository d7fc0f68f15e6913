"""Reasoning about a partly filled board: named rules to explain, and a SAT solver to guarantee an end."""
