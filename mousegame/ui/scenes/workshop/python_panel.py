"""The same mouse as Python, beside its list."""

from pathlib import Path

from pygame import FRect

from mousegame.editor.save_target import unused_path
from mousegame.folders import user_folder
from mousegame.formats.files import write_atomically
from mousegame.maze.cards import Cards
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_left, cut_top
from mousegame.ui.kit.painter import Painter
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Ask, work
from mousegame.workshop.as_python import FILE_NAME, outline, solver_file

_LINE, _INDENT = 22, 13


def draw_python(ui: Painter, area: FRect, cards: Cards, running: int | None) -> None:
    """`running` counts the cards that were passed over, which is the branch that is taken."""
    ui.box(area, theme.WELL)
    inside, lines = area.inflate(-12, -12), outline(cards)
    height = min(_LINE, inside.height / len(lines))
    lit = [number for number, (*_, branch) in enumerate(lines) if branch is not None and branch == running]
    if lit:
        ui.box(
            FRect(inside.left, inside.top + lit[0] * height, inside.width, len(lit) * height), theme.GOLD, 5
        )
    for number, (depth, code, branch) in enumerate(lines):
        row = cut_top(inside, height)
        cut_left(row, 4 + _INDENT * depth)
        colour = theme.INK if number in lit else theme.MUTED if branch is None else theme.CREAM
        ui.text(code, row, min(14, height * 0.85), colour, "code")


def save_python(app: Host, cards: Cards) -> None:
    def write(progress: Progress) -> Path:
        folder, name = user_folder() / "exports", Path(FILE_NAME)
        folder.mkdir(parents=True, exist_ok=True)
        path = unused_path(folder, name.stem, name.suffix)  # the last one may have been changed by hand
        write_atomically(path, solver_file(cards).encode())
        return path

    def tell(path: Path) -> None:
        words = say("Your mouse is in {path}. Open it in any text editor, and change it.", path=str(path))
        app.push(Ask(app, say("Exported"), words))

    work(app, say("Exporting"), write, tell)
