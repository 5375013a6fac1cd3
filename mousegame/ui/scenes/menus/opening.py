"""The ways into a level: from the command line, and from a file that was picked or dropped."""

from pathlib import Path

from mousegame.library.packs import is_pack
from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.request import Request
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.editor.scene import EditorScene
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.menus.card import CardScene
from mousegame.ui.scenes.menus.pack import show_pack
from mousegame.ui.scenes.race.scene import RaceScene


def open_file(app: Host, path: Path) -> None:
    def show(playable: Playable) -> None:
        app.push(CardScene(app, OpenLevel(playable)))

    if is_pack(path):
        show_pack(app, path, {})
    else:
        work(app, say("Opening the level"), lambda progress: Playable.from_file(path, {}), show)


def open_request(app: Host, request: Request) -> None:
    path, reading = request.path, request.reading
    if path is None or (reading is None and request.screen == "edit"):
        app.push(EditorScene.blank(app, path))
        return

    def show(playable: Playable) -> None:
        opened = OpenLevel(playable)
        app.push(
            CardScene(app, opened, request.lineup)
        )  # beneath the others, as if the player had come this way
        if request.screen == "play":
            app.push(RaceScene(app, opened, request.lineup))
        elif request.screen == "watch":
            sources = [*request.solvers, *filter(None, [request.route])]
            app.push(WatchScene(app, opened, sources or ["dfs"], request.speed))
        elif request.screen == "edit":
            app.push(EditorScene.of(app, opened))

    if request.screen == "play":
        app.saves.assume(
            difficulty=request.difficulty or app.saves.settings.difficulty, no_clock=request.no_clock
        )
    if reading is None:
        show_pack(app, path, request.flags, show if request.screen == "play" else None)
        return
    work(
        app, say("Opening the level"), lambda progress: Playable.from_file(path, request.flags, reading), show
    )
