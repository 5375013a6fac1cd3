"""Mazes, and the mice that search them. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.3.0"
__all__ = ["Level", "LevelError", "count_routes", "generate", "load", "routes", "solve"]

if TYPE_CHECKING:
    from mousegame.formats import load
    from mousegame.generators import generate
    from mousegame.guests.solvers import solve
    from mousegame.maze import Level, LevelError
    from mousegame.search.all_routes import routes
    from mousegame.search.counting import count_routes

_HOMES = {
    "Level": "maze",
    "LevelError": "maze",
    "load": "formats",
    "solve": "guests.solvers",
    "routes": "search.all_routes",
    "count_routes": "search.counting",
    "generate": "generators",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that a command loads only the parts that it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'mousegame' has no attribute {name!r}")
    return getattr(import_module(f"mousegame.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
