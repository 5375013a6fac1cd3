"""The strip of words above a race: news, or else a hint, or else the rule and the rival's habit."""

from pygame import FRect

from mousegame.maze.rivals import DFS, Rival
from mousegame.maze.tiles import DEFAULT_ORDER
from mousegame.phrases import say
from mousegame.race.race import Race
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left, cut_top
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.hints import HintLadder
from mousegame.ui.scenes.race.players import draw_face, look_for, rival_name
from mousegame.ui.scenes.race.rival_cards import order_text, ways_text
from mousegame.ui.scenes.race.track import Track

HEIGHT = 34
_CAPTION_SECONDS = 5


class Captions:
    """A line that shows for a few seconds, beside the face of whoever it is about."""

    def __init__(self) -> None:
        self.show("")

    def show(self, words: str, look: str = "player") -> None:
        self.words, self.look, self._seconds_left = words, look, float(_CAPTION_SECONDS)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left < 0:
            self.words = ""


def draw_speech(
    ui: Ui, area: FRect, track: Track, captions: Captions, hints: HintLadder, stuck: bool
) -> None:
    race, words, look = track.race, captions.words, captions.look
    if race.rival and race.winner == "rival" and not (race.finished or track.is_hopeless):
        words = say("{name} got there first. You may still finish.", name=rival_name(race))
        look = look_for(race.rival)
    if words:
        row = centred(area, min(ui.measure(words, 15) + 42, area.width), area.height)
        draw_face(ui, cut_left(row, 32, 8), look, 32)
        ui.caption(words, row, 15, theme.GOLD, "left")
    elif hints.words:
        _draw_lines(ui, area, hints.words, hints.what_is_next if len(race.players) == 1 else "", theme.MUTED)
    elif race.started:
        ui.caption(_about_rivals(race), area, 14, theme.MUTED)
    elif stuck:
        _draw_lines(ui, area, race.course.rule_text, say("Stuck? The first hint is free."), theme.GOOD)
    else:
        colour = theme.MUTED if track.level.order == DEFAULT_ORDER else theme.BAD
        _draw_lines(ui, area, race.course.rule_text, _about_rivals(race), colour)


def _draw_lines(ui: Ui, area: FRect, first: str, second: str, colour: str) -> None:
    """A first line that is very long takes the room of both."""
    if not second or ui.measure(first, 13) > area.width:
        ui.caption(first, area, 15, theme.GOLD)
        return
    ui.text(first, cut_top(area, area.height * 0.54), 15, theme.GOLD, align="centre")
    ui.text(second, area, 13, colour, align="centre")


def _about_rivals(race: Race) -> str:
    """Each rival's habit. An unusual order is pointed out, in place of what would repeat it or not fit."""
    order, rivals = race.course.level.order, [racer.rival for racer in race.rivals if racer.rival]
    parts = [_habit_of(rival, order) for rival in rivals]
    if rivals and order != DEFAULT_ORDER:
        parts = [order_text(order), *(parts if len(rivals) == 1 and rivals != [DFS] else ())]
    if len(parts) < 2:
        return parts[0] if parts else ""
    return say("{one}  {other}", one=parts[0], other=parts[1])


def _habit_of(rival: Rival, order: str) -> str:
    name = rival.name
    habits = {
        "dfs": say("{name} always tries {ways}, in that order.", name=name, ways=ways_text(order)),
        "charger": say("{name} runs past every turning.", name=name),
        "lefty": say("{name} takes every left turn.", name=name),
        "nose": say("{name} takes any way that points at the cheese.", name=name),
    }
    return habits.get(rival.look) or say("{name} follows the first of its cards that it can.", name=name)
