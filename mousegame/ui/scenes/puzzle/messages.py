"""The line beneath the board: a refusal, the outcome of a try, or advice."""

from pygame import FRect

from mousegame.phrases import Phrase, say
from mousegame.puzzle.rules import MOST_STARS, Answer
from mousegame.saves.puzzles import Try
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.puzzle.sitting import Sitting


def draw_message(ui: Ui, area: FRect, sitting: Sitting, hint: str) -> None:
    words, colour = _message(sitting, hint)
    if sitting.result and sitting.scorer.answer:
        area = centred(area, min(ui.measure(words, 15) + 130, area.width), area.height)
        ui.stars(centred(cut_left(area, 114, 10), 114, 36), sitting.scorer.stars(sitting.result))
        ui.caption(words, area, 15, colour, "left")
    else:
        ui.caption(words, area, 15, colour)


def _message(sitting: Sitting, hint: str) -> tuple[str, str]:
    """The words and their colour."""
    if refusal := sitting.floor.refusal:
        return refusal.reason, theme.BAD
    if tried := sitting.result:
        return _outcome(tried, sitting.scorer.answer), theme.GOLD if sitting.scorer.stars(
            tried
        ) else theme.CREAM
    if sitting.floor.hinted_tile not in (None, *sitting.attempt.crates):
        return say("A best answer has a crate on the ring. This try earns at most two stars."), theme.GOLD
    if sitting.attempt.hinted:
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
