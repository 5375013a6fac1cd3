"""The panel beside a puzzle while things are set and the rivals walk.

Each part cuts its room from the area that it is given.
"""

from functools import partial

from pygame import FRect

from mousegame.maze import Thing
from mousegame.maze.things import bare
from mousegame.phrases import say
from mousegame.puzzle.rules import Answer
from mousegame.race.pacing import MOST_STARS
from mousegame.ui.board.things import draw_in_stock, thing_picture
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.dialogs import draw_progress
from mousegame.ui.scenes.puzzle.play import PuzzlePlay
from mousegame.ui.scenes.puzzle.rivals import draw_rivals

SWAP = "tab"  # a gamepad's RB
_ROW, _COUNT, _METER = 19, 32, 46


def draw_setup(ui: Ui, area: FRect, play: PuzzlePlay, explain: Command) -> None:
    scorer, floor = play.scorer, play.floor
    if scorer.friend:
        ui.fact(cut_bottom(area, _ROW), say("Your friend"), scorer.friend.score)
    best = cut_bottom(area, _ROW)  # Its room is kept, so that the panel stays as it is after a first try.
    if scorer.best and scorer.best.things:
        ui.fact(best, say("Your best"), say("{count:,} moves", count=scorer.best.moves))
    ui.live(
        cut_bottom(area, _COUNT + _METER, 4),
        lambda ui, room: _draw_score(ui, room, play),
        lambda: (floor.walk and floor.walk.moment, scorer.job and scorer.job.fraction),
    )
    stock = cut_bottom(area, 40, 8)
    if len(play.level.supply) > 1:
        for thing, spot in zip(Thing, grid(stock, 2), strict=True):
            _draw_sort(ui, spot, play, thing)
    else:
        _draw_stock(ui, stock, play)
    draw_rivals(ui, area, play.level, floor, explain)


def _draw_stock(ui: Ui, row: FRect, play: PuzzlePlay) -> None:
    thing = play.hand.thing
    for place in range(play.level.supply[thing]):
        draw_in_stock(ui, cut_right(row, 27, 1).center, thing, place < play.attempt.left(thing))
    ui.text(say("Crates left") if thing is Thing.CRATE else say("Crumbs left"), row, theme.SMALL, theme.MUTED)


def _draw_sort(ui: Ui, area: FRect, play: PuzzlePlay, thing: Thing) -> None:
    """A button that takes this sort in hand. The one that is in hand is bright."""
    chosen, choose = play.hand.thing is thing, partial(play.hand.choose, thing)
    grounds = (theme.CREAM, theme.GOLD_LIT) if chosen else (theme.BUTTON, theme.BUTTON_LIT)
    ui.plate(Control(thing, area, choose), *grounds)
    key = str(list(Thing).index(thing) + 1)
    if ui.look.by_gamepad:
        key = "" if chosen else SWAP
    if key:
        ui.shortcut(key, choose)
    inside, ink, left = area.inflate(-8, -6), theme.INK if chosen else theme.CREAM, play.attempt.left(thing)
    ui.image(thing_picture(thing, round(28 * ui.scale), faint=not left), cut_left(inside, 28, 3).center)
    ui.text(say("Crates") if thing is Thing.CRATE else say("Crumbs"), cut_top(inside, 14), 12, ink, "bold")
    ui.keycaps(cut_right(inside, max(keycaps.width(ui.look, key), 1)), key)
    ui.text(f"×{left}", inside, 16, ink, "bold")


def _draw_score(ui: Ui, area: FRect, play: PuzzlePlay) -> None:
    floor, scorer, answer = play.floor, play.scorer, play.scorer.answer
    label, moves = bare(play.level.supply), answer.plain_moves if answer else None
    if floor.walk:
        label, moves = say("Moves made") if floor.released else say("Last try"), floor.walk.moment
    row = cut_top(area, _COUNT)
    ui.text(label, cut_left(row, 110), theme.SMALL, theme.MUTED)
    colour = theme.FADED if moves is None else theme.GOLD
    ui.text("–" if moves is None else f"{moves:,}", row, 28, colour, "bold", "right")
    if answer:
        earned = play.stars_so_far if floor.released else scorer.stars(scorer.best)
        _draw_meter(ui, area, answer, moves or 0, earned)
    elif scorer.job:
        draw_proving(ui, area, scorer.job.fraction)


def _draw_meter(ui: Ui, area: FRect, answer: Answer, moves: int, earned: int) -> None:
    """A bar for each star. It is full at the count that is written beneath it."""
    starts, spots = [0, *answer.targets], grid(area, MOST_STARS, gap=4)
    for stars, (spot, start, target) in enumerate(zip(spots, starts, answer.targets, strict=False), 1):
        ui.bar(cut_top(spot, 9, 3), 1 if moves >= target else (moves - start) / max(target - start, 1))
        lit, row = stars <= earned, centred(cut_top(spot, 16), 16 * stars, 16)
        for _ in range(stars):
            centre = cut_left(row, 16).center
            ui.icon("star" if lit else "star-empty", centre, 15, theme.GOLD if lit else theme.MUTED)
        ui.text(f"{target:,}", spot, 14, theme.GOLD if lit else theme.CREAM, "bold", "centre")


def draw_proving(ui: Ui, area: FRect, fraction: float | None) -> None:
    room = centred(area, area.width, 34)
    ui.text(say("Working out the best…"), cut_top(room, 20, 6), theme.SMALL, theme.MUTED)
    draw_progress(ui, room, fraction)
