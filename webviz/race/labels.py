"""Numbers as the picture labels them. `static/js/race/numbers.js` does the same."""


def short(value: int) -> str:
    """A number that fits a label."""
    digits = str(value)
    return f"{value:,}" if len(digits) <= 15 else f"{digits[:4]}…{digits[-4:]}"


def width_of(label: str, size: float) -> float:
    """About how wide a label is."""
    return 0.6 * size * len(label)
