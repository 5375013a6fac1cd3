"""A win: the stars, and at once the game's answer to the mouse that earned them."""

from collections.abc import Container
from dataclasses import replace

from pygame import FRect

from mousegame.maze.cards import Cards
from mousegame.maze.rivals import HOMEMADE
from mousegame.phrases import Phrase, say
from mousegame.ui.board.cast import portrait
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog, draw_waiting
from mousegame.ui.scenes.workshop.fight import Fight, rival_actions
from mousegame.ui.scenes.workshop.showing import moves_text
from mousegame.workshop.best import Bests, WorkshopStar
from mousegame.workshop.fooling import sure_rival


def _cards_text(count: int) -> Phrase:
    return say("1 card") if count == 1 else say("{count} cards", count=count)


def draw_goals(ui: Ui, area: FRect, bests: Bests, earned: Container[str], size: float = theme.SMALL) -> None:
    """The three stars, each over what earns it."""
    goals = {
        WorkshopStar.CHEESE: say("Every cheese"),
        WorkshopStar.CARDS: _cards_text(bests.fewest_cards) if bests.fewest_cards else say("Few cards"),
        WorkshopStar.MOVES: say("Few moves") if bests.moves is None else moves_text(bests.moves),
    }
    for place, (star, words) in zip(grid(area, 3, gap=0), goals.items(), strict=True):
        icon, colour = ("star", theme.GOLD) if star in earned else ("star-empty", theme.MUTED)
        ui.text(words, cut_bottom(place, size * 1.5), size, colour, align="centre")
        ui.icon(icon, place.center, place.height, colour)


class WinDialog(Dialog):
    def __init__(
        self, app: Host, cards: Cards, moves: int, bests: Bests, stars: set[str], onward: Action | None
    ) -> None:
        super().__init__(app)
        self._cards, self._moves, self._bests, self._stars, self._onward = cards, moves, bests, stars, onward
        self._rival, self.fight = sure_rival(cards), Fight(cards)
        app.audio.play("win")

    def update(self, seconds: float) -> bool:
        has_come = self.fight.collect()
        if self.fight.showing:
            self.fight.showing.update(seconds, self.app.calm)
        return has_come

    def close(self) -> None:
        self.fight.cancel()

    def draw(self, ui: Ui) -> None:
        inside = centred(ui.bounds, 680, 400)
        ui.box(inside.inflate(48, 40), theme.PANEL, 18)
        footer = cut_bottom(inside, 38, 18)
        is_perfect = len(self._stars) == len(WorkshopStar)
        stay = Action(say("Back") if is_perfect else say("Try for more stars"), self.back, "escape")
        if self._onward and self._onward.run:
            ui.toolbar(footer, [replace(self._onward, run=self.closing(self._onward.run))])
        ui.toolbar(footer, [stay])
        if self._rival:
            ui.toolbar(footer, rival_actions(self.app, self._cards), "left")
        self._draw_stars(ui, cut_left(inside, 320, 24))
        self._draw_fight(ui, inside)

    def _draw_stars(self, ui: Ui, area: FRect) -> None:
        rival = self._rival if self._rival and self._rival.look != HOMEMADE else None
        face = portrait(rival.look if rival else HOMEMADE, round(156 * ui.scale), "cheering")
        ui.image(face, cut_top(area, 160).center)
        title = say("You have built {name}!", name=rival.name) if rival else say("Your mouse did it!")
        ui.text(title, cut_top(area, 40), 26, theme.GOLD, "bold", "centre")
        score = say("{cards}, {moves}", cards=_cards_text(len(self._cards)), moves=moves_text(self._moves))
        ui.text(score, cut_top(area, 24, 14), 17, align="centre")
        draw_goals(ui, cut_top(area, 76, 8), self._bests, self._stars, 15)
        if WorkshopStar.MOVES not in self._stars:
            ui.caption(say("Another list takes fewer moves."), area, 15, theme.MUTED)
        elif WorkshopStar.CARDS not in self._stars:
            ui.caption(say("A shorter list also wins, even if it is slower."), area, 15, theme.MUTED)

    def _draw_fight(self, ui: Ui, area: FRect) -> None:
        ui.box(area, theme.BACKDROP, 14)
        area = area.inflate(-20, -16)
        if self.fight.job:
            draw_waiting(ui, area, say("Searching…"))
            return
        words, colour = self.fight.words
        ui.caption(words, cut_top(area, 48, 4) if self.fight.showing else area, 16, colour)
        if self.fight.showing:
            self.fight.showing.draw(ui, area)
