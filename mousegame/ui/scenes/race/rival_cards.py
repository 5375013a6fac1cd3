"""The rivals' cards above a race and on a level's card, and the dialog that explains them."""

from collections.abc import Sequence

from pygame import FRect

from mousegame.maze import Direction, Level, Rival, Thing, directions
from mousegame.maze.cards import CRUMB, Card, card_words
from mousegame.maze.tiles import DEFAULT_ORDER
from mousegame.phrases import say
from mousegame.ui.board.cards import draw_card, draw_cards, row_width
from mousegame.ui.board.cast import COLOURS, portrait
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog

KEY = "o"
_FACE, _GAP = 1.1, 0.2  # as shares of a card's height
_LEAST_CARD = 20  # with less room than this, only the faces show
_WAYS = {
    Direction.DOWN: say("down"),
    Direction.RIGHT: say("right"),
    Direction.UP: say("up"),
    Direction.LEFT: say("left"),
}


def ways_text(order: str) -> str:
    first, second, third, last = (_WAYS[way] for way in directions(order))
    return say("{first}, {second}, {third}, {last}", first=first, second=second, third=third, last=last)


def order_text(order: str) -> str:
    if order == DEFAULT_ORDER:
        return say("Its order: {ways}.", ways=ways_text(order))
    return say("Not the usual order! Here it is {ways}.", ways=ways_text(order))


def cards_in(level: Level, rival: Rival) -> tuple[Card, ...]:
    """Those that can ever be followed, with the crumb first where there are any."""
    cards = rival.cards[: len(rival.advances) + 1]
    return (CRUMB, *cards) if Thing.CRUMB in level.supply else cards


class CardRow:
    """Each rival's face with its cards. It is a button, which explains them."""

    def __init__(self, level: Level, rivals: Sequence[Rival], height: float, room: float) -> None:
        self.level, self.rivals = level, rivals
        self._cards = {rival: cards_in(level, rival) for rival in rivals}
        room -= keycaps.HEIGHT + 16
        self._arrows = self._width(height, arrows=True) <= room
        self._side = min(height, room / self._width(1, self._arrows))
        if self._side < _LEAST_CARD:
            self._cards, self._side = dict.fromkeys(rivals, ()), height * 0.7
        self.width = self._width(self._side, self._arrows) + keycaps.HEIGHT + 16

    def _width(self, side: float, arrows: bool) -> float:
        rows = (row_width(self._cards[rival], side, arrows) for rival in self.rivals)
        return sum(row + side * (_FACE + _GAP) for row in rows)

    def draw(self, app: Host, ui: Ui, area: FRect) -> list[FRect]:
        """All but the cards, which `draw_cards_of` puts in the areas that this returns."""

        def explain() -> None:
            app.push(RivalsDialog(app, self.level, self.rivals))

        ui.plate(Control(KEY, area, explain), theme.PANEL, theme.BUTTON)
        ui.shortcut(KEY, explain)
        row, areas = centred(area, area.width - 12, self._side), []
        ui.keycaps(cut_right(row, keycaps.HEIGHT), KEY)
        for rival in self.rivals:
            face = cut_left(row, self._side * _FACE)
            ui.image(portrait(rival.look, round(self._side * ui.scale)), face.center)
            width = row_width(self._cards[rival], self._side, self._arrows)
            areas.append(cut_left(row, width, self._side * _GAP))
        return areas

    def draw_cards_of(self, ui: Ui, area: FRect, rival: Rival, lit: Card | None = None) -> None:
        if self._cards[rival]:
            ui.sticker(area, draw_cards, self._cards[rival], self.level.order, lit, rival.look)


class RivalsDialog(Dialog):
    def __init__(self, app: Host, level: Level, rivals: Sequence[Rival]) -> None:
        super().__init__(app)
        self.level, self.rivals = level, rivals

    def draw(self, ui: Ui) -> None:
        rows = max(len(cards_in(self.level, rival)) for rival in self.rivals)
        row = min(48, 250 / rows)
        title = say("How they choose") if len(self.rivals) > 1 else say("How it chooses")
        inside = self.frame(ui, title, 520 if len(self.rivals) == 1 else 720, 244 + rows * row)
        rule = say("At every step a rival follows the first of its cards that it can. That card lights up.")
        ui.paragraph(rule, cut_top(inside, 42, 6), 15, theme.MUTED)
        foot = cut_bottom(inside, 100, 8)
        for column, rival in zip(grid(inside, len(self.rivals), gap=16), self.rivals, strict=True):
            self._draw_rival(ui, column, rival, row)
        ui.toolbar(cut_bottom(foot.copy(), 36), [Action(say("OK"), self.back, "escape", primary=True)])
        ui.shortcut(KEY, self.back)
        foot.width -= 100
        marks = (
            ("cards/new", say("New: a tile that it has never been on.")),
            ("marks/way-shut", say("At a fork: a way that it tried, but was shut or not new.")),
            ("marks/way-taken", say("The way that it took.")),
        )
        for line, (mark, words) in zip(grid(foot, 1, len(marks), 0), marks, strict=True):
            ui.image(sprite(mark, round(22 * ui.scale)), cut_left(line, 26, 8).center)
            ui.text(words, line, 14, theme.MUTED)

    def _draw_rival(self, ui: Ui, area: FRect, rival: Rival, row: float) -> None:
        head = cut_top(area, 76, 8)
        ui.image(portrait(rival.look, round(76 * ui.scale)), cut_left(head, 76, 12).center)
        ui.text(rival.name, cut_top(head, 32), theme.HEADING, COLOURS[rival.look], "bold")
        ui.paragraph(rival.habit, head, 15)
        for number, card in enumerate(cards_in(self.level, rival), 1):
            line = cut_top(area, row - 4, 4)
            ui.text(str(number), cut_left(line, 18, 6), 15, theme.MUTED, "bold", "centre")
            draw_card(ui, cut_left(line, line.height, 12), card, self.level.order, look=rival.look)
            if card.step == "any":
                ui.text(order_text(self.level.order), cut_bottom(line, line.height / 2), 13, theme.GOLD)
            ui.text(card_words(card), line, 15)
