"""After a race: who won, by how much, the three paths, and where the player first went wrong."""

import numpy as np
from pygame import Event, FRect

from mousegame.library.playable import Playable
from mousegame.phrases import say, tiles
from mousegame.race.race import Race
from mousegame.saves.unlocking import open_stages
from mousegame.ui.board import Route
from mousegame.ui.board.route import Style
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host, menu_legend
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.race.hud import mode_text
from mousegame.ui.viewer import Viewer, zoom_actions

_STAR_SECONDS = 0.25
_DASHES = {"solid": (30, 0), "dashed": (8, 3), "dotted": (4, 4.5)}  # a legend's sample: dash, gap


class ResultScene(LevelScene):
    def __init__(self, app: Host, opened: OpenLevel, race: Race, new_best: bool, retry: Command) -> None:
        self.race, self.result, self.new_best, self._retry = race, race.result(), new_best, retry
        super().__init__(app, opened)

    def load(self) -> None:
        course, result = self.race.course, self.result
        self.viewer = Viewer(course.level, self.playable.world, course.level.origin)
        rival_walk = course.search.maze.tiles(course.search.trail[: int(self.race.rival.moment) + 1])
        self.paths: list[tuple[str, Route, int, str, Style]] = [
            (say("You"), Route(result.path), result.steps, theme.PLAYER, "solid"),
            (say("Rival"), Route(rival_walk), len(rival_walk) - 1, theme.RIVAL, "dashed"),
            (say("Shortest"), Route(course.best_route), course.shortest or 0, theme.SHORTEST, "dotted"),
        ]
        self._stars = result.stars
        self._stars_shown, self._seconds = self._stars if self.app.calm else 0, 0.0

    def update(self, seconds: float) -> bool:
        if self.playable.course is not self.race.course:
            self.app.pop()  # the file was saved, and there is a new race to run
            return True
        self._seconds += seconds
        if self._stars_shown < min(self._stars, int(self._seconds / _STAR_SECONDS)):
            self._stars_shown += 1
            self.app.audio.play("star")
            return True
        return self.viewer.camera.update(seconds)

    def back(self) -> None:
        self.app.pop()
        self.app.pop()

    def steer(self, press: Press) -> None:
        if not self.viewer.pans(press):
            super().steer(press)

    def handle(self, event: Event) -> None:
        self.viewer.handle(event, self.app.pointer, self.app.calm)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        ui.text(mode_text(self.race), cut_right(header, 150), 14, theme.MUTED, align="right")
        ui.text(self.playable.title, header, theme.HEADING, weight="bold")
        inside = ui.panel(cut_right(body, 296, 14))
        self._draw_actions(ui, inside)
        self._draw_story(ui, inside)
        self._draw_paths(ui, body)
        ui.toolbar(footer, zoom_actions([self.viewer], self.app.calm))
        menu_legend(ui, footer)

    def _draw_paths(self, ui: Ui, area: FRect) -> None:
        viewer, surface = self.viewer, ui.surface
        viewer.place(ui, area)
        viewer.board.draw(surface, viewer.camera)
        for (_, route, _, colour, style), offset in zip(self.paths, (-0.2, 0.2, 0), strict=True):
            viewer.board.draw_route(surface, viewer.camera, route, colour, style, offset)
        viewer.board.draw_cheeses(surface, viewer.camera, self.race.course.level.cheese_mask, 0)
        if self.result.first_wrong:
            viewer.board.draw_mark(surface, viewer.camera, self.result.first_wrong, "ring")
        viewer.draw_rulers(ui)

    def _draw_story(self, ui: Ui, area: FRect) -> None:
        won = self.result.won
        top = cut_top(area, 42, 4)
        if won:
            ui.stars(centred(cut_right(top, 90), 90, 28), self._stars_shown)
        ui.text(
            say("You win!") if won else say("The rival wins"),
            top,
            28,
            theme.GOLD if won else theme.CREAM,
            "bold",
        )
        for name, _, steps, colour, style in reversed(self.paths):
            row = cut_bottom(area, 22)
            _draw_sample(ui, cut_left(row, 30, 10), colour, style)
            ui.text(name, row, 14, theme.MUTED)
            ui.text(tiles(steps), row, 14, align="right")
        for sentence, colour in self._sentences():
            cut_top(area, ui.paragraph(sentence, area, 15, colour), 5)

    def _sentences(self) -> list[tuple[str, str]]:
        result, level = self.result, self.race.course.level
        if result.margin is None:
            story = say(
                "It took {time}. You were {distance} from the cheese.",
                time=seconds_text(result.rival_seconds),
                distance=tiles(result.tiles_short),
            )
        elif not result.won:
            story = say(
                "You took {time}, and lost by {margin}.",
                time=seconds_text(result.seconds),
                margin=seconds_text(result.margin),
            )
        elif result.margin:
            story = say(
                "You took {time}, and won by {margin}.",
                time=seconds_text(result.seconds),
                margin=seconds_text(result.margin),
            )
        else:
            story = say("A dead heat at {time}, and a tie goes to you.", time=seconds_text(result.seconds))
        if result.first_wrong:
            row, col = np.add(result.first_wrong, level.origin)
            lesson = say("You first went wrong at the ring: row {row}, column {col}.", row=row, col=col)
        else:
            lesson = say("Not one wrong step.") if result.won else say("No wrong step: you lost only time.")
        sentences: list[tuple[str, str]] = [(story, theme.CREAM), (lesson, theme.MUTED)]
        if self.new_best:
            sentences.insert(1, (say("A new best time!"), theme.GOOD))
        elif result.hinted and result.finished:
            sentences.append((say("A hinted run sets no best time."), theme.MUTED))
        if result.won and self.playable.stage and not self.playable.has_next:
            sentences.append((say("That was the last level. Endless play is next!"), theme.GOLD))
        return sentences

    def _draw_actions(self, ui: Ui, area: FRect) -> None:
        app, won = self.app, self.result.won
        goes_on = self.playable.has_next and (won or self._next_is_open())
        actions = [
            Action(say("Retry"), self._race_again, "r", "retry", primary=not (won and goes_on)),
            Action(
                say("Watch how it searched"),
                lambda: app.push(WatchScene(app, self.opened, ["dfs"])),
                "v",
                "eye",
            ),
        ]
        if not self.result.finished:
            actions.insert(1, Action(say("Finish anyway"), app.pop, "f", "flag"))
        if goes_on:
            actions.insert(
                0 if won else len(actions), Action(say("Next level"), self._next, "n", "play", primary=won)
            )
        column = cut_bottom(area, 44 * len(actions) - 8, 12)
        for action in actions:
            ui.button(cut_top(column, 36, 8), action, 15)

    def _next_is_open(self) -> bool:
        stage = self.playable.stage
        return bool(stage and open_stages(self.app.saves)[stage.number])

    def _race_again(self) -> None:
        self.app.pop()
        self._retry()

    def _next(self) -> None:
        def race_on(playable: Playable) -> None:
            self.opened.switch_to(playable)
            self.app.pop()

        work(self.app, say("Making the maze"), lambda progress: self.playable.next(), race_on)


def _draw_sample(ui: Ui, area: FRect, colour: str, style: str) -> None:
    dash, gap = _DASHES[style]
    ui.box(centred(area, area.width + 6, 12), theme.CREAM, 6)
    while area.width >= dash - 0.5:
        ui.box(centred(cut_left(area, dash, gap), dash, 4), colour, 2)
