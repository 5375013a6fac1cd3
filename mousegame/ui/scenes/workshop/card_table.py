"""The list and the tray, and the ways to move a card between them: by choosing it, or by dragging it."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from mousegame.maze import directions
from mousegame.maze.cards import ALL_CARDS, Card, Cards, card_words
from mousegame.maze.rivals import HOMEMADE
from mousegame.phrases import say
from mousegame.ui.board.cards import card_picture, draw_card
from mousegame.ui.board.sprites import faded
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.painter import Point
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scene import Host
from mousegame.workshop.trial import REASONS, Decision

_ROW, _GAP = 54, 6  # the most that a slot takes
_FEW_SLOTS = 5  # past this many, free slots appear one at a time
_MOST_WORDED = 7  # a tray with more cards shows only their pictures
_MEANINGS = {
    "ahead": say("it keeps on the way that it faces."),
    "turn-left": say("it steps to its own left."),
    "turn-right": say("it steps to its own right."),
    "turn-back": say("it steps to the tile behind it."),
    "nearer": say("it takes a step that brings it nearer to the cheese."),
    "thread": say("it unwinds a thread as it walks, and follows it one tile back."),
}


class CardTable:
    def __init__(
        self, app: Host, tray: Cards, slots: int, cards: Cards, changed: Callable[[], object]
    ) -> None:
        self._app, self._changed = app, changed
        self.tray, self.slots, self.cards = tray, slots, cards
        self.refused: Card | None = None  # it was chosen when no slot was free

    def put(self, card: Card, place: int) -> None:
        """In a full list, a card from the tray takes the place of the one that is there."""
        others = [other for other in self.cards if other != card]
        others[place : place + (len(others) == self.slots)] = [card]
        self._become(tuple(others))

    def take_out(self, card: Card) -> None:
        self._become(tuple(other for other in self.cards if other != card))

    def choose(self, card: Card) -> None:
        if card in self.cards:
            self.take_out(card)
        elif len(self.cards) < self.slots:
            self.put(card, len(self.cards))
        else:
            self.refused = card
            self._app.audio.play("refuse")

    def shift(self, card: Card, places: int) -> None:
        self.put(card, min(max(self.cards.index(card) + places, 0), len(self.cards) - 1))

    def drop(self, card: Card, target: Hashable) -> None:
        """A card that was dragged is let go over this control, or over none."""
        match target:
            case ("slot", int(place)):
                self.put(card, place)
            case ("listed" | "raise", Card() as other):
                self.put(card, self.cards.index(other))
            case _:
                self.take_out(card)

    def _become(self, cards: Cards) -> None:
        self.refused = None
        if cards != self.cards:
            self.cards = cards
            self._app.audio.play("card")
            self._changed()

    def advice(self, control: Hashable, order: str) -> tuple[str, str]:
        """One line about the control that has the focus, and its colour."""
        match control:
            case ("tray", Card() as card) if card == self.refused:
                return say("Every slot is full. First take a card out of the list."), theme.BAD
            case ("tray", Card() as card):
                meaning = _meaning(card, order)
                return say("{card}: {meaning}", card=card_words(card), meaning=meaning), theme.MUTED
            case ("listed", _):
                return say("Choose a card in the list to take it out."), theme.MUTED
            case ("raise", _):
                return say("Move this card up, so that it is tried sooner."), theme.MUTED
        return say("Choose a card to add it to the list."), theme.MUTED

    def draw_list(self, ui: Ui, area: FRect, decision: Decision | None) -> None:
        area = area.inflate(-8, -8)  # room for the ring of the focus
        shown = min(self.slots, max(len(self.cards) + 1, _FEW_SLOTS))
        height = min(_ROW, (area.height + _GAP) / shown - _GAP)
        for place in range(shown):
            row = cut_top(area, height, _GAP)
            if place < len(self.cards):
                self._draw_listed(ui, row, place, decision)
            else:
                ui.controls.listed.append(Control(("slot", place), row, focusable=False))
                ui.box(row, theme.WELL)
                ui.text(str(place + 1), cut_left(row.copy(), height), 18, theme.FADED, "bold", "centre")

    def _draw_listed(self, ui: Ui, row: FRect, place: int, decision: Decision | None) -> None:
        card, passed = self.cards[place], decision.passed if decision else ()
        is_lit = decision is not None and place == len(passed)
        arrow = cut_right(row, 26, 5)
        if place:
            ui.plate(Control(("raise", card), arrow, partial(self._raise, ui, card)))
            ui.icon("up", arrow.center, 18)
        grounds = (theme.GOLD, theme.GOLD_LIT) if is_lit else (theme.BUTTON, theme.BUTTON_LIT)
        is_full = len(self.cards) == self.slots  # then taking a card out is the likeliest thing to do
        ui.plate(
            Control(("listed", card), row.copy(), partial(self.take_out, card), primary=is_full), *grounds
        )
        draw_card(ui, cut_left(row, row.height, 2).inflate(-6, -6), card, look=HOMEMADE)
        size, small = (14, theme.SMALL) if row.height >= 38 else (13, 11)
        row.inflate_ip(-4, -row.height / 9)
        ink = theme.INK if is_lit else theme.MUTED if place < len(passed) else theme.CREAM
        lower = cut_bottom(row, row.height * 0.45)
        ui.text(card_words(card), row, size, ink, "bold")
        ui.text("×", cut_right(lower, 14), 17, theme.INK if is_lit else theme.MUTED, "bold")
        if place < len(passed):
            ui.text(REASONS[passed[place]], lower, small, theme.BAD)
        elif is_lit:
            ui.text(say("it follows this card"), lower, small, theme.INK)

    def _raise(self, ui: Ui, card: Card) -> None:
        self.shift(card, -1)
        if card == self.cards[0]:  # its arrow has gone
            ui.controls.focus = "listed", card

    def draw_tray(self, ui: Ui, area: FRect) -> None:
        if len(self.tray) <= _MOST_WORDED:
            row = centred(area, min(area.width, 164 * len(self.tray)), area.height)
            places = dict(zip(self.tray, grid(row, len(self.tray), gap=10), strict=True))
        else:
            cells = grid(centred(area, min(area.width, 860), area.height), 11, 2)
            steps = [card.step for card in ALL_CARDS if not card.new]
            places = {card: cells[steps.index(card.step) + 11 * card.new] for card in self.tray}
        first_free = next((card for card in self.tray if card not in self.cards), None)
        for number, (card, place) in enumerate(places.items(), 1):
            control = Control(("tray", card), place, partial(self.choose, card), primary=card == first_free)
            is_used = card in self.cards
            ui.plate(control, *((theme.WELL, theme.PANEL) if is_used else (theme.BUTTON, theme.BUTTON_LIT)))
            face = place.inflate(-8, -8)
            if len(self.tray) <= _MOST_WORDED:
                ui.shortcut(str(number), partial(self._choose_by_number, ui, card))
                ui.keycaps(FRect(face.topleft, (20, 20)), str(number))
                ink = theme.FADED if is_used else theme.CREAM
                ui.caption(card_words(card), cut_bottom(face, 38), 14, ink)
            picture = card_picture(card, round(face.height * ui.scale), HOMEMADE)
            ui.image(faded(picture, 60) if is_used else picture, face.center)

    def _choose_by_number(self, ui: Ui, card: Card) -> None:
        ui.controls.focus = "tray", card
        self.choose(card)


def _meaning(card: Card, order: str) -> str:
    if card.step == "any":
        a, b, c, d = (way.word for way in directions(order))
        ways = say("{a}, {b}, {c}, {d}", a=a, b=b, c=c, d=d)
        if card.new:
            return say("it tries {ways}, and takes the first tile where it has never been.", ways=ways)
        return say("it tries {ways}, and takes the first with no wall.", ways=ways)
    if card.new:
        return say("only onto a tile where it has never been.")
    return _MEANINGS.get(card.step, say("it steps that way, unless there is a wall."))


def card_of(control: Hashable) -> Card | None:
    match control:
        case ("tray" | "listed" | "raise", Card() as card):
            return card
    return None


def draw_dragged(ui: Ui, card: Card, pointer: Point) -> None:
    draw_card(ui, centred(FRect(pointer, (0, 0)), _ROW, _ROW), card, lit=True, look=HOMEMADE)
