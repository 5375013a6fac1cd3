"""What the command line asks the window to open."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mousegame.formats import Reading
from mousegame.race.lineup import SOLO, Lineup

if TYPE_CHECKING:  # these are slow to import, and the menu is waiting
    from mousegame.lessons.tracing import TraceFile
    from mousegame.library.named import NamedLevel
    from mousegame.search import Search
    from mousegame.verify.route_file import RouteFile
    from mousegame.workshop.challenge import WorkshopChallenge


@dataclass(frozen=True)
class Request:
    screen: Literal["menu", "card", "play", "watch", "edit", "workshop"] = "menu"
    path: Path | None = None
    named: "NamedLevel | None" = None  # in place of a path
    flags: Mapping[str, str] = field(default_factory=dict)
    reading: Reading | None = None  # None if the window is to read the path, or to ask how
    difficulty: str | None = None
    no_clock: bool = False
    lineup: Lineup = SOLO
    solvers: "tuple[str | Search, ...]" = ()  # a student's own solver has been run already
    timeout: float | None = None  # for such a solver, when it must be run again
    speed: float | None = None
    route: "RouteFile | None" = None
    trace: "TraceFile | None" = None
    challenge: "WorkshopChallenge | None" = None  # a teacher's own
