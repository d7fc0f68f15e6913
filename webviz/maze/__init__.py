"""The two-row maze."""
