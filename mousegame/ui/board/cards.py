"""A mouse's cards as small pictures and as words. The pictures are made for dark panels."""

from collections.abc import Sequence

from pygame import FRect, Surface

from mousegame.maze import Direction, directions
from mousegame.maze.cards import CRUMB, THREAD, Card
from mousegame.maze.rivals import DFS
from mousegame.search.orders import Orders
from mousegame.search.timeline import Timeline
from mousegame.ui.board.cast import dyed
from mousegame.ui.board.sprites import clear_square, sprite
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left, grid
from mousegame.ui.kit.painter import Painter
from mousegame.ui.picture_cache import cached_picture

_GAP, _ARROWS = 0.09, 1.5  # as shares of a card's height
_LIT_GROUND = "#6b4a12"


@cached_picture
def card_picture(card: Card, pixels: int, look: str = DFS.look) -> Surface:
    """The `look` gives the thread its colour."""
    picture = clear_square(pixels)
    step = dyed(f"cards/{card.step}", look, round(pixels * 0.86))
    picture.blit(step, step.get_rect(center=picture.get_rect().center))
    if card.new:
        star = sprite("cards/new", round(pixels * 0.38))
        # It keeps clear of the cheese and of the arrow's head.
        picture.blit(
            star, (0 if card.step in ("nearer", "turn-right", "turn-back") else pixels - star.width, 0)
        )
    return picture


def draw_card(
    ui: Painter, area: FRect, card: Card, order: str = "", lit: bool = False, look: str = DFS.look
) -> None:
    """Given the level's order, `any` shows it: as a row of arrows if the area is wide, or else as numbers."""
    side = area.height
    ui.box(area, theme.GOLD if lit else theme.BUTTON, side * 0.2)
    rim = side * (0.14 if lit else 0.05)  # it is thicker too, since some players cannot tell by colour
    ui.box(area.inflate(-rim, -rim), _LIT_GROUND if lit else theme.WELL, side * 0.2 - rim / 2)
    rest = area.copy()
    square = cut_left(rest, side) if card.step == "any" and order else rest
    ui.image(card_picture(card, round(side * 0.86 * ui.scale), look), square.center)
    if card.step != "any" or not order:
        return
    if rest.width >= side:
        rest.width -= side * 0.12
        for way, spot in zip(directions(order), grid(rest, 4, gap=0), strict=True):
            colour = theme.GOLD if way.letter == order[0] else theme.CREAM
            ui.icon(way.name.lower(), spot.center, spot.width * 1.1, colour)
        return
    for place, way in enumerate(directions(order), 1):
        point = centred(square, side * 0.34, side * 0.34)
        point.move_ip(way.delta[1] * side * 0.28, way.delta[0] * side * 0.28)
        ui.box(point, theme.GOLD if place == 1 else theme.CREAM, side)
        ui.figure(str(place), point, side * 0.29, theme.INK, "bold", "centre")


def row_width(cards: Sequence[Card], height: float, arrows: bool = True) -> float:
    """With `arrows`, there is room for the level's order beside the picture of `any`."""
    wide = sum(card.step == "any" for card in cards) if arrows else 0
    return height * (len(cards) * (1 + _GAP) - _GAP + wide * _ARROWS)


def draw_cards(
    ui: Painter, area: FRect, cards: Sequence[Card], order: str, lit: Card | None = None, look: str = DFS.look
) -> None:
    """A row from the left of the area, made smaller if it would not fit."""
    arrows = row_width(cards, area.height) <= area.width + 1
    side = min(area.height, area.width / row_width(cards, 1, arrows))
    row = centred(area, area.width, side)
    for place, card in enumerate(cards):
        spot = cut_left(row, row_width([card], side, arrows), side * _GAP)
        draw_card(ui, spot, card, order, card == lit and card not in cards[:place], look)


class CardsFollowed:
    """Which card a rival follows at each moment of its search."""

    def __init__(self, timeline: Timeline) -> None:
        self._search = search = timeline.search
        assert search.rival
        self._orders = Orders(search.maze, search.rival)

    def choices_after(self, moves: int) -> dict[Direction, Card]:
        """The four ways from the tile that it then stands on, in the order that it tries them."""
        search = self._search
        choices = self._orders.at(search.maze.tile(search.trail[moves]), search.facing_at(moves))
        return {way: card or CRUMB for way, card in choices}

    def at(self, move: int) -> Card | None:
        """The card for the move that leads to this moment, so there is none at 0."""
        if not 0 < move <= self._search.last_moment:
            return None
        way, is_backtrack = self._search.move(move - 1)
        return THREAD if is_backtrack else self.choices_after(move - 1)[way]
