"""The words beside and beneath a puzzle: the panel, the result, and the line of advice.

Each part cuts its room from the top of the area that it is given.
"""

from pygame import FRect

from mousegame.maze import directions
from mousegame.phrases import Phrase, say
from mousegame.puzzle.attempt import Attempt
from mousegame.puzzle.rules import Answer
from mousegame.race.pacing import MOST_STARS
from mousegame.saves.puzzles import Try
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scenes.dialogs import draw_progress
from mousegame.ui.scenes.puzzle.play import PuzzlePlay

_ROW = 22
_TARGETS_HEIGHT = 42


def draw_panel(ui: Ui, area: FRect, play: PuzzlePlay, actions: list[Action]) -> None:
    area = ui.panel(area, 14)
    column = cut_bottom(area, 42 * len(actions) - 6, 6)
    if play.result:
        _draw_result(ui, area, play, play.result)
    else:
        _draw_setup(ui, area, play)
    for action in actions:
        ui.button(cut_top(column, 36, 6), action, 14)


def _draw_setup(ui: Ui, area: FRect, play: PuzzlePlay) -> None:
    scorer, floor = play.scorer, play.floor
    _draw_order(ui, area, play.level.order)
    _draw_stock(ui, area, play.attempt)
    ui.live(
        cut_top(area, 58 + _TARGETS_HEIGHT, 6),
        lambda ui, room: _draw_score(ui, room, play),
        lambda: (floor.walk and floor.walk.playback.moment, scorer.job and scorer.job.fraction),
    )
    if scorer.best and scorer.best.things:
        ui.fact(cut_top(area, _ROW), say("Your best"), f"{scorer.best.moves:,}")
    if scorer.friends_moves:
        ui.fact(cut_top(area, _ROW), say("Your friend's score"), f"{scorer.friends_moves:,}")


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
        if place < crates - len(attempt.things):
            ui.image(sprite("crate", round(27 * ui.scale)), centre)
        else:
            ui.icon("crate", centre, 24, theme.FADED)
    ui.text(say("Crates left"), row, theme.SMALL, theme.MUTED)


def _draw_score(ui: Ui, area: FRect, play: PuzzlePlay) -> None:
    floor, scorer, answer = play.floor, play.scorer, play.scorer.answer
    if floor.walk:
        label = say("Rival's moves") if floor.released else say("Last try")
        _draw_count(ui, area, label, floor.walk.playback.moment, answer)
    else:
        _draw_count(ui, area, say("With no crates"), answer.plain_moves if answer else None, answer)
    if answer:
        _draw_targets(ui, area, answer, play.stars_so_far if floor.released else scorer.stars(scorer.best))
    elif scorer.job:
        _draw_proving(ui, area, scorer.job.fraction)


def _draw_count(ui: Ui, area: FRect, label: str, moves: int | None, answer: Answer | None) -> None:
    """The count of moves, over a bar that is full at the best score and has a notch at each other star."""
    row = cut_top(area, 38, 2)
    ui.text(label, cut_left(row, 96), theme.SMALL, theme.MUTED)
    colour = theme.FADED if moves is None else theme.GOLD
    ui.text("–" if moves is None else f"{moves:,}", row, 32, colour, "bold", "right")
    bar, targets = cut_top(area, 10, 8), answer.targets if answer else []
    ui.bar(bar, (moves or 0) / targets[-1] if targets else 0)
    for target in targets[:-1]:
        notch = FRect(bar.left + bar.width * target / targets[-1], bar.centery, 0, 0)
        ui.box(centred(notch, 2, 14), theme.CREAM, 0)


def _draw_targets(ui: Ui, area: FRect, answer: Answer, earned: int) -> None:
    """The moves that earn one, two and three stars, side by side."""
    spots = grid(cut_top(area, _TARGETS_HEIGHT), MOST_STARS, gap=6)
    for stars, (spot, target) in enumerate(zip(spots, answer.targets, strict=True), 1):
        lit, row = stars <= earned, centred(cut_top(spot, 20), 17 * stars, 20)
        for _ in range(stars):
            centre = cut_left(row, 17).center
            ui.icon("star" if lit else "star-empty", centre, 16, theme.GOLD if lit else theme.MUTED)
        ui.text(f"{target:,}", spot, 15, theme.GOLD if lit else theme.CREAM, "bold", "centre")


def _draw_proving(ui: Ui, area: FRect, fraction: float | None) -> None:
    room = centred(cut_top(area, _TARGETS_HEIGHT), area.width, 34)
    ui.text(say("Working out the best…"), cut_top(room, 20, 6), theme.SMALL, theme.MUTED)
    draw_progress(ui, room, fraction)


def _draw_result(ui: Ui, area: FRect, play: PuzzlePlay, tried: Try) -> None:
    """The stars, what the crates did to the count of moves, and one sentence."""
    answer, stars = play.scorer.answer, play.scorer.stars(tried)
    area = centred(area, area.width, min(area.height, 200))
    top = cut_top(area, 52, 4)
    if job := play.scorer.job:
        ui.live(top, lambda ui, room: _draw_proving(ui, room, job.fraction), lambda: job.fraction)
    else:
        ui.stars(top, stars)
    _draw_change(ui, cut_top(area, 46), answer.plain_moves if answer and tried.things else None, tried.moves)
    ui.text(say("Rival's moves"), cut_top(area, 16, 10), theme.SMALL, theme.MUTED, align="centre")
    colour = theme.GOLD if stars == MOST_STARS else theme.CREAM
    ui.paragraph(
        _against_friend(tried, play.scorer.friends_moves) or _outcome(tried, answer),
        area,
        15,
        colour,
        "centre",
    )


def _draw_change(ui: Ui, row: FRect, before: int | None, after: int) -> None:
    """Such as “29 → 139”."""
    old, new = f"{before:,}" if before else "", f"{after:,}"
    size = 40 if len(new) <= 3 else 20
    old_width = ui.measure(old, 0.6 * size, "bold") + 2 if old else 0
    row = centred(row, (old_width + 36 if old else 0) + ui.measure(new, size, "bold") + 2, row.height)
    if old:
        ui.text(old, cut_left(row, old_width), 0.6 * size, theme.MUTED, "bold")
        ui.icon("right", cut_left(row, 36).center, 20, theme.MUTED)
    ui.text(new, row, size, theme.GOLD, "bold")


def _against_friend(tried: Try, friends_moves: int | None) -> Phrase | None:
    if not (friends_moves and tried.things):
        return None
    if tried.moves > friends_moves:
        return say("You beat your friend's {moves:,} moves!", moves=friends_moves)
    if tried.moves == friends_moves:
        return say("A tie with your friend.")
    return say("Your friend made it {moves:,} moves.", moves=friends_moves)


def _outcome(tried: Try, answer: Answer | None) -> Phrase:
    if answer is None:
        return say("The stars follow once the best is known.")
    if tried.moves > (answer.moves or 0):
        return say("You beat the best that the computer found, which was {best:,}!", best=answer.moves)
    stars = answer.stars(tried.moves)
    if stars == MOST_STARS and tried.hinted:
        return say("The best score, but a hint costs one star.")
    if stars == MOST_STARS and answer.proved:
        return say("Perfect! No placement can fool it for longer.")
    if stars == MOST_STARS:
        return say("As good as the computer found, though more may be possible.")
    if not tried.things:
        return say("Where would a crate turn it aside?")
    return say("The next star is at {target:,} moves.", target=answer.targets[stars])


def draw_advice(ui: Ui, area: FRect, play: PuzzlePlay, rule: str, idea: str) -> None:
    """The line beneath the board. `idea` is the level's own hint."""
    words, colour = _advice(play, rule, idea)
    ui.caption(words, area, 15, colour)


def _advice(play: PuzzlePlay, rule: str, idea: str) -> tuple[str, str]:
    """Returns the words and their colour."""
    attempt = play.attempt
    if play.floor.refusal:
        return play.floor.refusal.reason, theme.BAD
    if play.result and play.scorer.stars(play.result) == MOST_STARS:
        return "", theme.CREAM
    if play.floor.hinted_tile not in (None, *attempt.things):
        return say("A best answer has a crate on the ring. This try earns at most two stars."), theme.GOLD
    if attempt.hinted and attempt.daily:
        return say("With a hint, this daily earns at most two stars."), theme.MUTED
    if attempt.hinted:
        return say("With a hint, this try earns at most two stars. Clear starts a new one."), theme.MUTED
    if idea and play.idea_earned:
        return idea, theme.GOLD
    return rule, theme.CREAM
