"""The ways into a level: from the command line, from a file that was picked or dropped, and by pasting."""

from pathlib import Path

import pygame

from mousegame.library.packs import is_pack
from mousegame.library.playable import Playable
from mousegame.library.watched_file import stamp
from mousegame.phrases import say
from mousegame.ui import screens
from mousegame.ui.kinds import play
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.request import Request
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.files.loading import load_level, load_pasted
from mousegame.ui.scenes.files.pack import show_pack
from mousegame.ui.scenes.files.sharing import KeepDialog


def open_file(app: Host, path: Path) -> None:
    def show(playable: Playable) -> None:
        screens.card(app, OpenLevel(playable))

    if is_pack(path):
        show_pack(app, path, {})
    else:
        load_level(app, path, {}, show)


def paste(app: Host) -> None:
    def show(playable: Playable) -> None:
        opened = OpenLevel(playable)
        screens.card(app, opened)
        app.push(KeepDialog(app, opened))

    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError) as error:  # pygame takes whatever is there for UTF-8
        app.notify(say("The clipboard cannot be used: {reason}", reason=str(error)))
        return
    if text.strip():
        load_pasted(app, text, show)
    else:
        app.notify(say("There is nothing to paste. Copy a level's code or a maze first."))


def open_request(app: Host, request: Request) -> None:
    path, named = request.path, request.named

    def show(playable: Playable) -> None:
        opened = OpenLevel(playable)
        # The card lies beneath the others, as if the player had come this way.
        screens.card(app, opened, request.lineup)
        if request.screen == "play":
            play(app, opened, request.lineup)
        elif request.screen == "watch":
            sources = [*request.solvers, *filter(None, [request.route, request.trace])]
            screens.watch(app, opened, sources, request.speed, request.timeout)
        elif request.screen == "edit":
            screens.editor(app, opened)

    if request.screen == "play":
        app.saves.assume(
            difficulty=request.difficulty or app.saves.settings.difficulty, no_clock=request.no_clock
        )
    if named:
        work(app, say("Opening the level"), lambda progress: Playable.from_name(named), show)
    elif path is None or (request.screen == "edit" and not stamp(path)):
        from mousegame.ui.scenes.editor.scene import EditorScene  # only this way in needs it

        app.push(EditorScene.blank(app, path))
    elif request.reading is None and is_pack(path):
        show_pack(app, path, request.flags, show if request.screen == "play" else None)
    else:
        load_level(app, path, request.flags, show, request.reading)
