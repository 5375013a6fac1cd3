"""The line beneath a puzzle: its rule, the hints that were asked for, and what is happening."""

from pygame import FRect

from mousegame.maze import Level, Thing
from mousegame.maze.rivals import names_of
from mousegame.phrases import Phrase, say
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_bottom
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.hints import HintLadder
from mousegame.ui.scenes.puzzle.play import PuzzlePlay
from mousegame.ui.scenes.puzzle.walk import Meeting

HEIGHT = 58
WARNING = say("The next hint shows a move. With it you earn two stars at most.")


def nudge_for(level: Level) -> Phrase:
    """How to think about this sort of puzzle. It knows nothing of the answer."""
    name = names_of(level.rivals)
    if len(level.rivals) > 1:
        return say("Only the quicker one counts. Delay it, and then see which is quicker now.")
    if len(level.supply) > 1:
        return say("A crumb leads {name} in, and a crate can shut the way out.", name=name)
    if level.crumbs:
        return say("Watch for a turning that {name} passes. A crumb one step inside leads it in.", name=name)
    return say("See which route {name} takes. A crate helps only there.", name=name)


def draw_advice(ui: Ui, area: FRect, play: PuzzlePlay, rule: str, hints: HintLadder) -> None:
    news = _news(play)
    if news:
        ui.caption(news[0], area, 15, news[1])
    elif hints.words:
        footnote = _cost_of_hint(play) or hints.what_is_next
        ui.text(footnote, cut_bottom(area, 16), 12, theme.MUTED, align="centre")
        ui.caption(hints.words, area, 15, theme.GOLD)
    elif cost := _cost_of_hint(play):
        ui.caption(cost, area, 15, theme.MUTED)
    else:
        ui.caption(rule, area, 15, theme.CREAM)


def _news(play: PuzzlePlay) -> tuple[str, str] | None:
    """Words that come before any others, and their colour."""
    floor = play.floor
    if floor.refusal:
        return floor.refusal.reason, theme.BAD
    if floor.running and floor.walk and floor.walk.met:
        return _tell_of(floor.walk.met), theme.CREAM
    if play.solved:
        return "", theme.CREAM
    for tile, thing in floor.hinted.items():
        if play.attempt.things.get(tile) is not thing:
            words = say(
                "A best answer has a {thing} on the ring. This try earns at most two stars.", thing=thing.word
            )
            return words, theme.GOLD
    return None


def _tell_of(met: list[Meeting]) -> Phrase:
    thing = met[0].thing
    rivals = tuple(dict.fromkeys(one.rival for one in met if one.thing is thing))
    if thing is Thing.CRATE:
        return say("A crate stops {name}!", name=names_of(rivals))
    return say("A crumb lures {name}!", name=names_of(rivals))


def _cost_of_hint(play: PuzzlePlay) -> Phrase | None:
    if not play.attempt.hinted:
        return None
    if play.attempt.daily:
        return say("With a hint, this daily earns at most two stars.")
    return say("With a hint, this try earns at most two stars. Clear starts a new one.")
