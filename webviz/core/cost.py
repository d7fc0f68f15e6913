"""How long a job may take, which decides whether it runs in the request's thread or in a worker."""

from enum import IntEnum


class Cost(IntEnum):
    """A job's expected running time."""

    LIGHT = 1  # Milliseconds.
    MEDIUM = 2  # A fraction of a second.
    HEAVY = 3  # Seconds.

    @classmethod
    def of(cls, size: int, light: int, medium: int) -> "Cost":
        """The cost of a job of this size, where `light` and `medium` are the largest sizes with those costs."""
        return cls.LIGHT if size <= light else cls.MEDIUM if size <= medium else cls.HEAVY
