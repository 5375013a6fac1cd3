"""The panel beside a puzzle after a walk: the characters, the stars, the wasted moves and one sentence."""

import math

from pygame import FRect

from mousegame.maze import Thing
from mousegame.phrases import Phrase, say
from mousegame.race.pacing import MOST_STARS
from mousegame.saves.puzzles import Try
from mousegame.ui.board.cast import COLOURS, Mood, portrait
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.payoff.replay import REACTION
from mousegame.ui.scenes.payoff.summary import wasted_text
from mousegame.ui.scenes.puzzle.panel import draw_proving
from mousegame.ui.scenes.puzzle.play import PuzzlePlay
from mousegame.ui.scenes.puzzle.scorer import ScoreToBeat

_HEIGHT = 300


def draw_result(ui: Ui, area: FRect, play: PuzzlePlay, tried: Try) -> None:
    area = centred(area, area.width, min(area.height, _HEIGHT))
    _draw_characters(ui, cut_top(area, 108 if len(play.level.rivals) > 1 else 104, 6), play)
    ui.live(
        cut_top(area, 108, 6),
        lambda ui, room: _draw_tally(ui, room, play, tried),
        lambda: (play.floor.since_arrival, play.scorer.job and play.scorer.job.fraction),
    )
    if play.floor.reacting and play.floor.replay:
        return  # The sentence would give the end of the count away.
    sentence = _against_friend(tried, play.scorer.friend) or _outcome(play, tried)
    ui.paragraph(sentence, area, 15, theme.GOLD if play.solved else theme.CREAM, "centre")


def _draw_characters(ui: Ui, area: FRect, play: PuzzlePlay) -> None:
    """The player faces the rivals. Each of a pair has its own count of moves."""

    def draw(spot: FRect, look: str, name: str, mood: Mood, count: str) -> None:
        if is_pair:
            ui.text(count, cut_bottom(spot, 18), 14, weight="bold", align="centre")
        ui.text(name, cut_bottom(spot, 18), 14, COLOURS[look], "bold", "centre")
        ui.image(portrait(look, round(min(spot.size) * ui.scale), mood, look != "player"), spot.center)

    walk, won = play.floor.walk, bool(play.scorer.stars(play.result))
    assert walk
    is_pair, (mine, *theirs) = len(walk.walkers) > 1, grid(area, len(walk.walkers) + 1, gap=0)
    draw(mine, "player", say("You"), "cheering" if won else "beaten" if walk.things else "portrait", "")
    for spot, walker in zip(theirs, walk.walkers, strict=True):
        mood: Mood = "beaten" if won else "cheering" if walker.search.moves == walk.moves else "portrait"
        draw(spot, walker.rival.look, walker.rival.name, mood, f"{walker.search.moves:,}")


def _draw_tally(ui: Ui, area: FRect, play: PuzzlePlay, tried: Try) -> None:
    """While the rival reacts, the wasted moves are counted up, and the stars come with them."""
    answer, job = play.scorer.answer, play.scorer.job
    plain = answer.plain_moves if answer and tried.things else None
    wasted = max(tried.moves - plain, 0) if plain else 0
    done = min(play.floor.since_arrival / REACTION, 1)
    counted = round(wasted * done)
    top = cut_top(area, 44)
    if answer:
        ui.stars(top, math.ceil(play.scorer.stars(tried) * done))
    elif job:
        draw_proving(ui, top, job.fraction)
    _draw_change(ui, cut_top(area, 42), plain, tried.moves)
    if wasted:
        ui.text(wasted_text(counted), area, 16, weight="bold", align="centre")
    else:
        ui.text(say("Moves made"), area, theme.SMALL, theme.MUTED, align="centre")


def _draw_change(ui: Ui, row: FRect, before: int | None, after: int) -> None:
    """Such as “29 → 139”."""
    old, new = f"{before:,}" if before else "", f"{after:,}"
    size = 36 if len(new) <= 3 else 20
    old_width = ui.measure(old, 0.6 * size, "bold") + 2 if old else 0
    row = centred(row, (old_width + 36 if old else 0) + ui.measure(new, size, "bold") + 2, row.height)
    if old:
        ui.text(old, cut_left(row, old_width), 0.6 * size, theme.MUTED, "bold")
        ui.icon("right", cut_left(row, 36).center, 20, theme.MUTED)
    ui.text(new, row, size, theme.GOLD, "bold")


def _against_friend(tried: Try, friend: ScoreToBeat | None) -> Phrase | None:
    if not (friend and tried.things):
        return None
    if tried.moves > friend.moves:
        return say("You beat your friend's {score}!", score=friend.score)
    if tried.moves == friend.moves:
        return say("A tie with your friend's {score}.", score=friend.score)
    return say("Your friend made it {score}.", score=friend.score)


def _outcome(play: PuzzlePlay, tried: Try) -> Phrase:
    answer, walk = play.scorer.answer, play.floor.walk
    if answer is None:
        return say("The stars follow once the best is known.")
    if tried.moves > (answer.moves or 0):
        return say("You beat the best that the computer found, which was {best:,}!", best=answer.moves)
    stars = answer.stars(tried.moves)
    if stars == MOST_STARS and tried.hinted:
        return say("The best score, but a hint costs one star.")
    if stars == MOST_STARS and answer.proved:
        return say("Perfect! No placement wastes more moves.")
    if stars == MOST_STARS:
        return say("As good as the computer found, though more may be possible.")
    if not tried.things:
        has_crates = Thing.CRATE in play.level.supply
        return (
            say("Where would a crate turn it aside?") if has_crates else say("Where would a crumb lure it?")
        )
    target = answer.targets[stars]
    if walk and any(walker.search.moves > walk.moves for walker in walk.walkers):
        name = walk.first.rival.name
        return say("{name} was first, and the next star is at {target:,} moves.", name=name, target=target)
    return say("The next star is at {target:,} moves.", target=target)
