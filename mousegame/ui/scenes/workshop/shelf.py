"""The workshop's front page: the twelve challenges, and the free bench."""

from functools import partial

from pygame import FRect

from mousegame.maze.rivals import HOMEMADE
from mousegame.phrases import say
from mousegame.ui.board.cards import draw_cards, row_width
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_left, cut_right, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Scene
from mousegame.ui.scenes.menus.level_cards import draw_card, draw_picture, draw_star_count
from mousegame.ui.scenes.workshop.challenge import open_challenge
from mousegame.ui.scenes.workshop.free_bench import FreeBenchScene
from mousegame.ui.scenes.workshop.pane import WORLD
from mousegame.workshop.best import WorkshopStar
from mousegame.workshop.challenge import WorkshopChallenge
from mousegame.workshop.challenge_file import bundled_challenges


class WorkshopScene(Scene):
    def draw(self, ui: Ui) -> None:
        app, challenges = self.app, bundled_challenges()
        header, body, footer = self.menu_page(ui, say("Workshop"))
        stars = [len(app.saves.workshop.stars(challenge.key)) for challenge in challenges]
        bench = Action(say("Free bench"), lambda: app.push(FreeBenchScene(app)), "f", "workshop")
        ui.toolbar(header, [bench])
        draw_star_count(ui, header, sum(stars), len(WorkshopStar) * len(challenges))
        ui.text(say("Build a mouse from cards."), footer, 15, theme.MUTED, align="right")
        next_up = stars.index(0) if 0 in stars else 0
        places = grid(centred(body, min(body.width - 8, 1040), min(body.height - 8, 600)), 4, 3, 10)
        for number, (place, challenge) in enumerate(zip(places, challenges, strict=True)):
            run = partial(open_challenge, app, challenge)
            control = Control(number, place, run, primary=number == next_up)
            title = say("{number}. {name}", number=number + 1, name=challenge.name)
            picture, line = draw_card(ui, control, title)
            draw_picture(ui, picture, challenge.mazes[0], WORLD, (HOMEMADE,))
            ui.stars(centred(cut_left(line, 52, 8), 52, 17), stars[number])
            self._draw_winner(ui, line, challenge)

    def _draw_winner(self, ui: Ui, line: FRect, challenge: WorkshopChallenge) -> None:
        if cards := self.app.saves.workshop.winner(challenge.key):
            row = cut_right(line, min(row_width(cards, line.height, arrows=False), line.width))
            draw_cards(ui, row, cards, "", look=HOMEMADE)

    def resume(self) -> None:
        self.controls.focus = None  # so that it moves to the first that is not yet solved
