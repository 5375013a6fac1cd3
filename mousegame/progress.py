"""How long work tells its caller that it is still going."""

from collections.abc import Callable

# The work calls it now and then with the fraction done, or None if it cannot tell. It may raise to cancel.
Progress = Callable[[float | None], object]


def no_progress(fraction: float | None) -> None:
    """For a caller that only waits for the result."""
