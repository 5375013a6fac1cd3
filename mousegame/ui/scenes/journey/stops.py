"""A stop as the map shows it: its kind, who and what is there, and its stars."""

from typing import NamedTuple

from pygame import Color, FRect

from mousegame.library.journey import Journey, level_at, stop_kind
from mousegame.maze import Level, Thing
from mousegame.phrases import say
from mousegame.ui.kinds import screens_for
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred
from mousegame.ui.kit.painter import Painter, Point
from mousegame.ui.scenes.menus.faces import draw_faces

_COLOURS = {"mud": "#96622e", "feast": "#c2558a", "puzzle": "#3f7fc0", "ambush": "#e2483d"}
_PLAIN_COLOUR = "#1f9e8e"
# Where one or two small pictures are pinned to the right of the disc, in discs from its middle.
_PINS = {0: (), 1: ((0.6, -0.3),), 2: ((0.5, -0.46), (0.66, 0.1))}


class StopLook(NamedTuple):
    title: str
    icon: str
    colour: str
    rivals: tuple[str, ...]  # their looks
    things: tuple[Thing, ...]


def look_of(stop: int) -> StopLook:
    level = level_at(stop).level
    kind, rivals = stop_kind(level), tuple(rival.look for rival in level.rivals)
    title = say("Mud race") if kind == "mud" else screens_for(level).title
    return StopLook(title, kind_icon(level), _COLOURS.get(kind, _PLAIN_COLOUR), rivals, tuple(level.supply))


def kind_icon(level: Level) -> str:
    if level.carry:
        return f"falling-{level.carried}"
    return "mud" if stop_kind(level) == "mud" else screens_for(level).icon


def draw_stop(
    ui: Painter, centre: Point, size: float, stop: int, journey: Journey, new: bool = False
) -> None:
    """A disc with the icon of its kind. Its rivals are on its right, and its things on its left."""
    stars, area = journey.stars[stop], centred(FRect(centre, (0, 0)), 2.1 * size, 2.1 * size)
    reached = stars > 0 or stop <= journey.position
    ui.sticker(area, _paint_disc, look_of(stop), reached, journey.is_won(stop))

    tag = centred(FRect(centre, (0, 0)), size * 1.24, size * 0.42).move(0, size * 0.67)
    if stars:
        ui.box(tag, theme.WELL, size)
        ui.stars(centred(tag, tag.width, size * 0.33), stars)
    elif stop in journey.skipped:
        ui.box(tag, theme.WELL, size)
        ui.text(say("Skipped"), tag, size * 0.23, theme.MUTED, "bold", "centre")
    elif new:
        ui.box(tag.scale_by(0.8, 1).inflate(3, 3), theme.INK, size)
        ui.box(tag.scale_by(0.8, 1), theme.GOOD, size)
        ui.text(say("New!"), tag, size * 0.26, theme.INK, "bold", "centre")


def _paint_disc(ui: Painter, area: FRect, look: StopLook, reached: bool, won: bool) -> None:
    size = area.width / 2.1
    disc = centred(area, size, size)
    ui.box(disc.move(0, size * 0.07), theme.WELL, size)
    ui.box(disc, theme.INK, size)
    rim = theme.GOLD if won else theme.CREAM if reached else theme.MUTED
    ui.box(disc.scale_by(0.93), rim, size)
    ui.box(disc.scale_by(0.78), look.colour if reached else _dulled(look.colour), size)
    ui.icon(look.icon, disc.center, size * 0.5, theme.CREAM)
    for faces, side, share in ((look.rivals, 1, 0.76), (look.things, -0.9, 0.54)):
        for face, (x, y) in zip(faces, _PINS[len(faces)], strict=True):
            draw_faces(ui, disc.move(side * x * size, y * size).scale_by(share), [face], outlined=True)


def _dulled(colour: str) -> str:
    return Color(colour).lerp(theme.FADED, 0.35).hex
