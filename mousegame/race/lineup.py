"""Who is to race."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the menu needs a Lineup at launch, and should not wait for the rules to load
    from mousegame.race.guest import Guest


@dataclass(frozen=True)
class Lineup:
    players: int = 1
    with_rival: bool = True  # only two players can do without
    guest: "Guest | None" = None  # in the rival's place


SOLO = Lineup()
