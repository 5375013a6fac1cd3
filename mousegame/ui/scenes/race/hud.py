"""The strip above a race: the level, how near each mouse is, the time and the steps."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mousegame.phrases import say, tiles
from mousegame.race.race import Race
from mousegame.ui.board import portrait
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.menus.settings import DIFFICULTY_NAMES


def mode_text(race: Race) -> str:
    difficulty = DIFFICULTY_NAMES[race.difficulty]
    return say("{difficulty}, no clock", difficulty=difficulty) if race.no_clock else difficulty


def draw_hud(ui: Ui, area: FRect, race: Race, title: str, hint: str) -> None:
    """Until the race starts there is nothing to count, and the level's hint has the room."""
    name = cut_left(area, min(max(ui.measure(title, 17, "bold"), 130), 190), 20)
    ui.text(title, cut_top(name, 21), 17, weight="bold")
    ui.text(mode_text(race), name, 12, theme.MUTED)
    if hint and not race.started:
        ui.caption(hint, area.inflate(0, 6), 15, theme.GOLD, "right")
        return
    _draw_counter(ui, cut_right(area, 66, 6), say("Steps"), lambda: f"{race.player.steps:,}")
    _draw_counter(ui, cut_right(area, 66, 6), say("Time"), lambda: f"{race.seconds:.1f}")
    lanes = centred(area, min(area.width, 520), area.height + 12)
    ui.live(lanes, partial(_draw_lanes, race), lambda: (race.player.tiles_left, race.rival.tiles_left))


def _draw_counter(ui: Ui, area: FRect, label: str, value: Callable[[], str]) -> None:
    ui.live(
        cut_top(area, 23), lambda ui, spot: ui.text(value(), spot, 21, theme.GOLD, "bold", "right"), value
    )
    ui.text(label, area, 11, theme.MUTED, align="right")


def _draw_lanes(race: Race, ui: Ui, area: FRect) -> None:
    lanes = grid(area.inflate(0, -8), 1, 2, 0)
    _draw_lane(ui, lanes[0], race, player=True)
    _draw_lane(ui, lanes[1], race, player=False)


def _draw_lane(ui: Ui, lane: FRect, race: Race, player: bool) -> None:
    mouse = race.player if player else race.rival
    ui.text(
        say("You") if player else say("Rival"),
        cut_left(lane, 38, 18),
        theme.SMALL,
        theme.MUTED,
        align="right",
    )
    ui.text(tiles(mouse.tiles_left), cut_right(lane, 78, 4), theme.SMALL)
    ui.image(portrait("cheese", round(20 * ui.scale)), cut_right(lane, 22, 8).center)
    share = max(1 - mouse.tiles_left / (race.course.shortest or 1), 0)
    ui.bar(centred(lane, lane.width, 6), share, theme.PLAYER if player else theme.RIVAL)
    face = portrait("player" if player else "rival", round(24 * ui.scale))
    ui.image(face, (lane.left + share * lane.width, lane.centery))
