"""Pictures that are drawn once and kept while there is room."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from pygame import Surface

_MOST_PIXELS = 12_000_000  # 48 MB
_Arguments = ParamSpec("_Arguments")
_Picture = TypeVar("_Picture", bound=Surface)


class _Shelf(threading.local):
    """Each thread has its own, since SDL cannot use one surface in two threads at once."""

    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Any] = OrderedDict()
        self.pixels = 0


_shelf = _Shelf()
artist = ThreadPoolExecutor(1, "artist")  # for SVG that is wanted soon, which SDL draws without Python's lock


def cached_picture(draw: Callable[_Arguments, _Picture]) -> Callable[_Arguments, _Picture]:
    """Like lru_cache, but bounded in pixels. Callers must not draw on what they get."""

    @wraps(draw)
    def fetch(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Picture:
        key, surfaces = (draw, args, *kwargs.items()), _shelf.surfaces
        surface: _Picture | None = surfaces.get(key)
        if surface is not None:
            surfaces.move_to_end(key)
            return surface
        surface = surfaces[key] = draw(*args, **kwargs)
        _shelf.pixels += _weight(surface)
        while _shelf.pixels > _MOST_PIXELS:
            _shelf.pixels -= _weight(surfaces.popitem(last=False)[1])
        return surface

    return fetch


def _weight(surface: Surface) -> int:
    return surface.width * surface.height + 256  # even the smallest has a header and a key
