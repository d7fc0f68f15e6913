"""The grid-filling meander."""
