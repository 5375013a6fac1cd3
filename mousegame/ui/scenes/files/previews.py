"""What a card in My levels or a pack shows: a level, a pack, or why the file does not open."""

from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from mousegame.formats.readings import Correctable, Flags
from mousegame.library.listing import PackPreview, preview_pack
from mousegame.library.packs import is_pack
from mousegame.library.playable import Playable, world_for
from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt, say
from mousegame.saves.saves import Earned, Saves
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.dialogs import describe
from mousegame.ui.scenes.menus.level_cards import draw_earned, draw_picture


class LevelPreview(NamedTuple):
    level: Level
    world: str
    earned: Earned


Preview = LevelPreview | PackPreview | LevelError


def preview(path: Path, choice: Flags, saves: Saves) -> Preview:
    """The preview of a broken file is its error, so that the other files still show."""
    if is_pack(path):
        return preview_pack(path)
    try:
        playable = Playable.from_file(path, {}, choice=choice)
    except LevelError as error:
        return error.with_traceback(None)
    level = playable.level
    return LevelPreview(level, playable.world, saves.earned(playable.course))


def title_of(found: Preview | None) -> str:
    if isinstance(found, LevelPreview):
        return excerpt(found.level.name, 200)
    return excerpt(found.title, 200) if isinstance(found, PackPreview) else ""


def draw_preview(ui: Ui, picture: FRect, line: FRect, found: Preview | None) -> None:
    if isinstance(found, LevelPreview):
        draw_picture(ui, picture, found.level, found.world)
        draw_earned(ui, line, found.earned)
    elif isinstance(found, PackPreview):
        _draw_pack(ui, picture, line, found)
    elif isinstance(found, Correctable):
        ui.text("?", cut_top(picture, 70), 44, theme.GOLD, "bold", "centre")
        words = say("Its symbols or its ends are unclear. Open it to say what they are.")
        ui.paragraph(words, picture, 14, theme.MUTED, "centre")
    elif found:
        ui.icon("warning", cut_top(picture, 30, 2).center, 24, theme.BAD)
        ui.paragraph(describe(found), picture, theme.SMALL, theme.BAD)
    else:
        ui.text(say("Reading…"), picture, 14, theme.MUTED, align="centre")


def _draw_pack(ui: Ui, picture: FRect, line: FRect, preview: PackPreview) -> None:
    """A pack's own card: its first few levels, and how many it has."""
    for area, level in zip(grid(picture, 2, 2, 4), preview.cover, strict=False):
        draw_picture(ui, area, level, world_for(level))
    ui.icon("folder", cut_left(line, 16, 6).center, 16, theme.MUTED)
    size = say("Pack of {count:,}", count=preview.size)
    ui.text(size, line, theme.SMALL, theme.MUTED)
