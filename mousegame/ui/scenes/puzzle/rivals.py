"""The top of a puzzle's panel: who the rivals are, their habits, and the card that each is following."""

from pygame import FRect

from mousegame.maze import DEFAULT_ORDER, Level, Rival, directions
from mousegame.maze.cards import Card, card_words
from mousegame.phrases import say
from mousegame.ui.board.cards import draw_card, draw_cards, row_width
from mousegame.ui.board.cast import COLOURS, portrait
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.puzzle.floor import PuzzleFloor
from mousegame.ui.scenes.race.rival_cards import KEY, cards_in

_HEAD, _ROW = 52, 32
_MOST_IN_A_ROW = 5
_LEAST_LINE, _MOST_LINE = 22, 34  # for a card with its words


def draw_rivals(ui: Ui, area: FRect, level: Level, floor: PuzzleFloor, explain: Command) -> None:
    """Each face is a button, which explains the cards."""
    ui.shortcut(KEY, explain)
    if level.order != DEFAULT_ORDER:
        _draw_order(ui, cut_bottom(area, 22, 4), level.order)
    for place, spot in enumerate(grid(area, 1, len(level.rivals), gap=4)):
        face = FRect(spot.topleft, (_HEAD, _HEAD))
        ui.plate(Control(level.rivals[place], face, explain), theme.PANEL, theme.BUTTON)
        _draw_rival(ui, spot, level, floor, place)
        if not place:
            ui.keycaps(cut_bottom(face, keycaps.HEIGHT).move(-8, 0), KEY)


def _draw_rival(ui: Ui, area: FRect, level: Level, floor: PuzzleFloor, place: int) -> None:
    def followed() -> Card | None:
        walk = floor.walk
        return walk.walkers[place].card_after(walk.moment) if walk and floor.running else None

    def count() -> str:
        """After a try it is all the moves that this one needed, though the other may have been first."""
        if not (walk := floor.walk):
            return ""
        return f"{walk.moment if floor.running else walk.walkers[place].search.moves:,}"

    rival, head = level.rivals[place], cut_top(area, _HEAD, 4)
    ui.image(portrait(rival.look, round(_HEAD * ui.scale)), cut_left(head, _HEAD, 8).center)
    name, colour = cut_top(head, 19), COLOURS[rival.look]
    if len(level.rivals) > 1:
        ui.live(
            cut_right(name, 84), lambda ui, room: ui.text(count(), room, 16, colour, "bold", "right"), count
        )
    ui.text(rival.name, name, 17, colour, "bold")
    ui.paragraph(rival.habit, head, 12)
    ui.live(area, lambda ui, room: _draw_cards(ui, room, level, rival, followed()), followed)


def _draw_cards(ui: Ui, area: FRect, level: Level, rival: Rival, lit: Card | None) -> None:
    """A list with words if there is room for that, or else rows of pictures."""
    cards = cards_in(level, rival)
    lines = max(len(cards_in(level, one)) for one in level.rivals)  # so that both of a pair look alike
    if (spare := area.height - lines * _LEAST_LINE) >= 18:
        ui.text(say("It follows the first card that it can:"), cut_top(area, min(spare, 28)), 12, theme.MUTED)
    line = min(area.height / lines, _MOST_LINE)
    if line < _LEAST_LINE:
        in_a_row = _MOST_IN_A_ROW if area.height > 2 * _ROW + 4 else len(cards)
        for first in range(0, len(cards), in_a_row):
            row = cut_top(area, min(area.height, _ROW), 4)
            draw_cards(ui, row, cards[first : first + in_a_row], level.order, lit, rival.look)
        return
    for card in cards:
        row = cut_top(area, line - 2, 2)
        draw_card(
            ui, cut_left(row, row_width([card], row.height), 8), card, level.order, card == lit, rival.look
        )
        ui.text(card_words(card), row, theme.SMALL, theme.GOLD if card == lit else theme.CREAM)


def _draw_order(ui: Ui, area: FRect, order: str) -> None:
    """Most levels have the usual order, so a player would not think to look for another."""
    ui.box(area, theme.GOLD, 7)
    inside = area.inflate(-14, 0)
    for way, spot in zip(directions(order), grid(cut_right(inside, 72, 4), 4, gap=0), strict=True):
        ui.icon(way.name.lower(), spot.center, 17, theme.INK)
    ui.text(say("A different order:"), inside, theme.SMALL, theme.INK, "bold")
