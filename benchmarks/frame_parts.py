"""Where a frame's time goes, in the runs of frames.py. Each part is timed without the parts inside it."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from statistics import fmean
from typing import Any
from unittest.mock import patch

from autoplay.sandbox import sandbox
from benchmarks.frames import LARGE, SCENES, SMALL, measure
from benchmarks.table import heading, line
from mousegame import generate
from mousegame.formats import write
from mousegame.ui.app import App
from mousegame.ui.board import Board, Puppet, atlas, puppet

PARTS = {
    "Events and rules": [(App, "frame")],
    "Panels, buttons, text": [(App, "draw")],
    "The maze": [(Board, "draw"), (Board, "draw_route"), (Board, "draw_cheeses")],
    "Mice": [(Puppet, "draw")],
    "Art for a new size": [(atlas, "paint_tile"), (puppet, "rasterise")],
}


class Stopwatch:
    def __init__(self) -> None:
        self.frames: list[Counter[str]] = []
        self._inside: list[float] = []  # for each part under way, the time taken by parts inside it

    def timing(self, part: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*args: Any, **kwargs: Any) -> Any:
            if not self._inside:
                self.frames.append(Counter())
            self._inside.append(0)
            start = time.perf_counter()
            result = function(*args, **kwargs)
            taken = time.perf_counter() - start
            self.frames[-1][part] += taken - self._inside.pop()
            if self._inside:
                self._inside[-1] += taken
            return result

        return timed


def run() -> Iterator[str]:
    table, stopwatch = [heading(("Mean ms: all frames / slowest 1%", *PARTS))], Stopwatch()
    with sandbox() as folder, ExitStack() as patches:
        for part, functions in PARTS.items():
            for owner, name in functions:
                patches.enter_context(patch.object(owner, name, stopwatch.timing(part, getattr(owner, name))))
        for side in (SMALL, LARGE):
            (folder / "level.txt").write_text(write(generate(side, side, seed=1)))
            for scene in SCENES:
                count = len(measure(scene, folder / "level.txt")[0])
                frames = sorted(stopwatch.frames[-count:], key=Counter.total)
                groups = frames, frames[-count // 100 :]
                cells = (
                    " / ".join(f"{1000 * fmean(frame[part] for frame in group):.1f}" for group in groups)
                    for part in PARTS
                )
                table.append(line((f"{scene}, {side}×{side}", *cells)))
    yield "\n".join(table)
