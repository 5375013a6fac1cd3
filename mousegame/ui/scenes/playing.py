"""Which screen plays a level."""

from mousegame.race.guest import SOLO, Lineup
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.puzzle.scene import PuzzleScene
from mousegame.ui.scenes.race.scene import RaceScene


def play(app: Host, opened: OpenLevel, lineup: Lineup = SOLO) -> None:
    app.push(PuzzleScene(app, opened) if opened.playable.level.crates else RaceScene(app, opened, lineup))
