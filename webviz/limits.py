"""Every size limit, in one place."""

BODY_BYTES = 1024 * 1024
REQUEST_SECONDS = 10.0

MAZE_COLUMNS = 200_000
MAZE_TRACE_COLUMNS = 20_000

MEANDER_SIDES = range(2, 51)
NEW_MEANDER_SIDES = range(4, 16)
LISTED_SOLUTIONS = 1000

# Squares of such numbers stay below the 4,300 digits that Python converts to text.
RACE_DIGITS = 2000
RACE_EVENTS = 2000

# gunicorn ends a request line at 4,094 bytes, and some chat programs a message at 2,000.
PATH_LINK_CHARACTERS = 2000
