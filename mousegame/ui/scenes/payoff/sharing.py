"""Share, on a result: the level's code, or the replay as a GIF."""

from functools import partial
from pathlib import Path

import numpy as np
from pygame import Surface

from mousegame.editor.save_target import file_stem, unused_path
from mousegame.folders import user_folder
from mousegame.formats.files import write_atomically
from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.ui import gif
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.language import translate
from mousegame.ui.kit.layout import cut_top, grid
from mousegame.ui.kit.painter import Look
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Ask, Dialog, work
from mousegame.ui.scenes.payoff.replay import Replay
from mousegame.ui.scenes.payoff.stage import ReplayStage

_WIDTH, _TALLEST, _CAPTION, _MARGIN = 560, 480, 56, 8  # pixels


def share_or_save(app: Host, ui: Ui, copy_code: Action, replay: Replay | None, playable: Playable) -> Action:
    """The Share button. The key of `copy_code` still copies at once."""
    if not (replay and copy_code.run):
        return copy_code
    ui.shortcut(copy_code.key, copy_code.run)
    dialog = partial(ShareDialog, app, copy_code.run, replay, playable)
    return Action(copy_code.label, lambda: app.push(dialog()), "x", copy_code.icon)


class ShareDialog(Dialog):
    def __init__(self, app: Host, copy_code: Command, replay: Replay, playable: Playable) -> None:
        super().__init__(app)
        self._copy_code, self._replay, self._playable = copy_code, replay, playable

    def draw(self, ui: Ui) -> None:
        actions = [
            Action(
                say("Copy the level's code"), self.closing(self._copy_code), "ctrl+c", "copy", primary=True
            ),
            Action(
                say("Save the replay as a GIF"), self.closing(partial(self._save, ui.language)), "g", "play"
            ),
            self.cancel,
        ]
        for area, action in zip(grid(self.frame(ui, say("Share"), 380, 148), 1, 3), actions, strict=True):
            ui.button(area, action)

    def _save(self, language: str) -> None:
        def write(progress: Progress) -> Path:
            data = replay_gif(self._replay, self._playable.world, language, progress)
            folder = user_folder() / "exports"
            folder.mkdir(parents=True, exist_ok=True)
            path = unused_path(
                folder, f"{file_stem(translate(self._playable.title, language))}-replay", ".gif"
            )
            write_atomically(path, data)
            return path

        def tell(path: Path) -> None:
            self.app.push(Ask(self.app, say("The replay is saved"), str(path)))

        work(self.app, say("Saving the replay"), write, tell)


def replay_gif(replay: Replay, world: str, language: str, progress: Progress) -> bytes:
    stage, level = ReplayStage(replay, world), replay.level
    height = min(max(round(_WIDTH * (level.rows + 1) / (level.cols + 1)), _TALLEST // 2), _TALLEST)
    surface = Surface((_WIDTH, height + _CAPTION + _MARGIN), 0, 32)

    def draw(seconds: float) -> Surface:
        surface.fill(theme.BACKDROP)
        ui = Ui(surface, Look(1, language, by_gamepad=False))
        area = ui.bounds.inflate(-2 * _MARGIN, -2 * _MARGIN)
        stage.seek(seconds)
        stage.draw_caption(ui, cut_top(area, _CAPTION, 4))
        stage.draw(ui, area)
        return surface

    frames = round(replay.seconds * 1000 / gif.FRAME_MS) + 1
    return gif.animate(draw, np.linspace(0, replay.seconds, frames).tolist(), progress)
