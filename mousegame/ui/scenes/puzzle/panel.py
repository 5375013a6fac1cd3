"""The panel beside a puzzle. Each part cuts its room from the top of the area."""

from pygame import FRect

from mousegame.maze import directions
from mousegame.phrases import Phrase, say
from mousegame.puzzle.attempt import Attempt
from mousegame.puzzle.rules import MOST_STARS, Answer
from mousegame.saves.puzzles import Try
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scenes.dialogs import draw_progress
from mousegame.ui.scenes.puzzle.play import PuzzlePlay

_ROW = 21


def draw_panel(ui: Ui, area: FRect, play: PuzzlePlay, actions: list[Action]) -> None:
    area, scorer, floor = ui.panel(area, 14), play.scorer, play.floor
    _draw_order(ui, area, play.level.order)
    _draw_stock(ui, area, play.attempt)
    ui.live(
        cut_top(area, 58 + MOST_STARS * _ROW),
        lambda ui, room: _draw_score(ui, room, play),
        lambda: (floor.walk and floor.walk.playback.moment, scorer.job and scorer.job.fraction),
    )
    plain, best = scorer.answer and scorer.answer.plain_moves, scorer.best and scorer.best.moves
    for name, moves in (say("With no crates"), plain), (say("Your best"), best):
        ui.fact(cut_top(area, _ROW), name, f"{moves:,}" if moves else "–")
    column = cut_bottom(area, 42 * len(actions) - 6)
    for action in actions:
        ui.button(cut_top(column, 36, 6), action, 14)


def _draw_score(ui: Ui, area: FRect, play: PuzzlePlay) -> None:
    floor, scorer, answer = play.floor, play.scorer, play.scorer.answer
    moves = floor.walk.playback.moment if floor.walk else None
    _draw_count(
        ui,
        area,
        say("Last try") if floor.walk and not floor.released else say("Rival's moves"),
        moves,
        answer,
    )
    if answer:
        _draw_targets(ui, area, answer, play.stars_so_far if floor.released else scorer.stars(scorer.best))
    elif scorer.job:
        _draw_proving(ui, area, scorer.job.fraction)


def _draw_order(ui: Ui, area: FRect, order: str) -> None:
    ui.text(say("The rival tries, in this order"), cut_top(area, 16, 5), theme.SMALL, theme.MUTED)
    for spot, way in zip(grid(cut_top(area, 46, 10), 4, gap=6), directions(order), strict=True):
        ui.box(spot, theme.WELL, 8)
        ui.icon(way.name.lower(), cut_top(spot, 28).move(0, 2).center, 22, theme.BAD)
        ui.text(way.word, cut_top(spot, 14), 12, align="centre")


def _draw_stock(ui: Ui, area: FRect, attempt: Attempt) -> None:
    row, crates = cut_top(area, 28, 6), attempt.level.crates
    for place in range(crates):
        centre = cut_right(row, 26, 1).center
        if place < crates - len(attempt.crates):
            ui.image(sprite("crate", round(27 * ui.scale)), centre)
        else:
            ui.icon("crate", centre, 24, theme.FADED)
    ui.text(say("Crates left"), row, theme.SMALL, theme.MUTED)


def _draw_count(ui: Ui, area: FRect, label: str, moves: int | None, answer: Answer | None) -> None:
    """The count, over a bar that is full at the best and has a notch at each other star."""
    row = cut_top(area, 38, 2)
    ui.text(label, cut_left(row, 92), theme.SMALL, theme.MUTED)
    colour = theme.FADED if moves is None else theme.GOLD
    ui.text("–" if moves is None else f"{moves:,}", row, 32, colour, "bold", "right")
    bar, targets = cut_top(area, 10, 8), answer.targets if answer else []
    ui.bar(bar, (moves or 0) / targets[-1] if targets else 0)
    for target in targets[:-1]:
        notch = FRect(bar.left + bar.width * target / targets[-1], bar.centery, 0, 0)
        ui.box(centred(notch, 2, 14), theme.CREAM, 0)


def _draw_targets(ui: Ui, area: FRect, answer: Answer, earned: int) -> None:
    for stars, target in enumerate(answer.targets, 1):
        row, lit = cut_top(area, _ROW), stars <= earned
        for _ in range(stars):
            centre = cut_left(row, 18).center
            ui.icon("star" if lit else "star-empty", centre, 17, theme.GOLD if lit else theme.MUTED)
        if stars == MOST_STARS:
            proof = say("the proved best") if answer.proved else say("best found")
            ui.text(proof, FRect(row.left + 8, row.top, 100, row.height), 12, theme.MUTED)
        ui.text(f"{target:,}", row, 14, theme.GOLD if lit else theme.CREAM, "bold", "right")


def _draw_proving(ui: Ui, area: FRect, fraction: float | None) -> None:
    """In the room that the targets will take."""
    room = centred(cut_top(area, MOST_STARS * _ROW), area.width, 34)
    ui.text(say("Working out the best…"), cut_top(room, 20, 6), theme.SMALL, theme.MUTED)
    draw_progress(ui, room, fraction)


def draw_message(ui: Ui, area: FRect, play: PuzzlePlay, hint: str) -> None:
    words, colour = _message(play, hint)
    if play.result and play.scorer.answer:
        area = centred(area, min(ui.measure(words, 15) + 130, area.width), area.height)
        ui.stars(centred(cut_left(area, 114, 10), 114, 36), play.scorer.stars(play.result))
        ui.caption(words, area, 15, colour, "left")
    else:
        ui.caption(words, area, 15, colour)


def _message(play: PuzzlePlay, hint: str) -> tuple[str, str]:
    """The words and their colour."""
    if refusal := play.floor.refusal:
        return refusal.reason, theme.BAD
    if tried := play.result:
        return _outcome(tried, play.scorer.answer), theme.GOLD if play.scorer.stars(tried) else theme.CREAM
    if play.floor.hinted_tile not in (None, *play.attempt.crates):
        return say("A best answer has a crate on the ring. This try earns at most two stars."), theme.GOLD
    if play.attempt.hinted:
        return say("With a hint, this try earns at most two stars. Clear starts a new one."), theme.MUTED
    return hint or say(
        "Set the crates so that the rival's search takes as many moves as possible."
    ), theme.CREAM


def _outcome(tried: Try, answer: Answer | None) -> Phrase:
    moves = tried.moves
    if answer is None:
        return say("{moves:,} moves. The stars follow once the best is known.", moves=moves)
    if moves > (answer.moves or 0):
        return say(
            "{moves:,} moves! You beat the best that the computer found, which was {best:,}.",
            moves=moves, best=answer.moves,
        )  # fmt: skip
    stars = answer.stars(moves)
    if stars == MOST_STARS and tried.hinted:
        return say("{moves:,} moves, the best, but with a hint. Clear starts a new try.", moves=moves)
    if stars == MOST_STARS and answer.proved:
        return say("{moves:,} moves! No placement can fool it for longer.", moves=moves)
    if stars == MOST_STARS:
        return say("{moves:,} moves, as many as the computer found. There may be more to gain.", moves=moves)
    if not tried.crates:
        return say("{moves:,} moves with nothing in its way. Where would a crate turn it aside?", moves=moves)
    return say("{moves:,} moves. The next star is at {target:,}.", moves=moves, target=answer.targets[stars])
