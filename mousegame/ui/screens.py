"""The screens that any scene may open.

Screens lead to each other in circles: a card to a race, its result to endless play, and that to a card.
Through this file they need not import each other, and each is loaded only when it is first opened.
"""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from mousegame.maze import NO_THINGS, Things
from mousegame.race.lineup import SOLO, Lineup
from mousegame.ui.scene import Host

if TYPE_CHECKING:
    from mousegame.lessons.demonstration import Source
    from mousegame.ui.open_level import OpenLevel
    from mousegame.ui.request import Request
    from mousegame.workshop.challenge import WorkshopChallenge


def card(app: Host, opened: "OpenLevel", lineup: Lineup = SOLO) -> None:
    from mousegame.ui.scenes.menus.card import CardScene

    app.push(CardScene(app, opened, lineup))


def campaign(app: Host) -> None:
    from mousegame.ui.scenes.menus.campaign import CampaignScene

    app.push(CampaignScene(app))


def journey(app: Host) -> None:
    from mousegame.ui.scenes.journey.scene import JourneyScene

    app.push(JourneyScene(app))


def settings(app: Host) -> None:
    from mousegame.ui.scenes.menus.settings import SettingsDialog

    app.push(SettingsDialog(app))


def race(app: Host, opened: "OpenLevel", lineup: Lineup = SOLO) -> None:
    from mousegame.ui.scenes.race.scene import RaceScene

    app.push(RaceScene(app, opened, lineup))


def endless(app: Host) -> None:
    from mousegame.ui.scenes.race.dialogs import EndlessDialog

    app.push(EndlessDialog(app))


def two_players(app: Host, opened: "OpenLevel", lineup: Lineup) -> None:
    from mousegame.ui.scenes.race.dialogs import TwoPlayersDialog

    app.push(TwoPlayersDialog(app, opened, lineup))


def puzzle(app: Host, opened: "OpenLevel", day: date | None = None) -> None:
    from mousegame.ui.scenes.puzzle.scene import PuzzleScene

    app.push(PuzzleScene(app, opened, day))


def daily(app: Host) -> None:
    from mousegame.ui.scenes.puzzle.daily import DailyScene

    app.push(DailyScene(app))


def watch(
    app: Host,
    opened: "OpenLevel",
    sources: "list[Source]",
    speed: float | None = None,
    timeout: float | None = None,
    things: Things = NO_THINGS,
) -> None:
    from mousegame.ui.scenes.lessons.watch import WatchScene

    app.push(WatchScene(app, opened, sources, speed, timeout, things))


def topics(app: Host) -> None:
    from mousegame.ui.scenes.lessons.topics import TopicsScene

    app.push(TopicsScene(app))


def workshop(app: Host, challenge: "WorkshopChallenge | None" = None) -> None:
    """The shelf of challenges, or else a teacher's own."""
    from mousegame.ui.scenes.workshop.challenge import open_challenge
    from mousegame.ui.scenes.workshop.shelf import WorkshopScene

    if challenge:
        open_challenge(app, challenge)
    else:
        app.push(WorkshopScene(app))


def editor(app: Host, opened: "OpenLevel") -> None:
    from mousegame.ui.scenes.editor.scene import EditorScene

    app.push(EditorScene(app, opened))


def my_levels(app: Host) -> None:
    from mousegame.ui.scenes.files.my_levels import MyLevelsScene

    app.push(MyLevelsScene(app))


def file(app: Host, path: Path) -> None:
    from mousegame.ui.scenes.files.opening import open_file

    open_file(app, path)


def paste(app: Host) -> None:
    from mousegame.ui.scenes.files import opening

    opening.paste(app)


def request(app: Host, wanted: "Request") -> None:
    from mousegame.ui.scenes.files.opening import open_request

    open_request(app, wanted)
