"""After a race: the characters, the stars, one sentence, and the replay's end. The rest is a key away."""

from dataclasses import replace

from pygame import Event, FRect

from mousegame.phrases import say
from mousegame.race.mouse import AnyRacer
from mousegame.ui.board.cast import Mood
from mousegame.ui.kit import theme
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import cut_right, cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene
from mousegame.ui.scene import Host
from mousegame.ui.scenes.files.sharing import share_action
from mousegame.ui.scenes.payoff import summary
from mousegame.ui.scenes.payoff.replay import Replay
from mousegame.ui.scenes.payoff.sharing import share_or_save
from mousegame.ui.scenes.payoff.stage import ReplayStage
from mousegame.ui.scenes.payoff.summary import Character, Summary, draw_summary, wasted_text
from mousegame.ui.scenes.race.hud import draw_standing, mode_text, title_of
from mousegame.ui.scenes.race.next_steps import NextSteps
from mousegame.ui.scenes.race.players import look_for, name_of
from mousegame.ui.scenes.race.plot import Plot
from mousegame.ui.scenes.race.preparation import RUN_OVER
from mousegame.ui.scenes.race.story import Story

_STAR_SECONDS = 0.25
_MOST_STEPS = 3  # Details is the fourth button, and has the rest.


class ResultScene(LevelScene):
    def __init__(self, app: Host, story: Story, replay: Replay | None, next_steps: NextSteps) -> None:
        """A draw, or a race with no rival, has no replay."""
        self.race, self.story, self.next_steps, self.score = (
            next_steps.race,
            story,
            next_steps,
            next_steps.score,
        )
        self.replay, self._course = replay, next_steps.opened.playable.course
        self._stage = replay and ReplayStage(replay, next_steps.opened.playable.world)
        if replay and self._stage:
            self._stage.seek(replay.seconds)
        self._plot = Plot(app, self.race, story, self.score)
        self.viewer = self._plot.viewer
        self._detailed = False
        self._stars_shown, self._seconds = (story.stars or 0) if app.calm else 0, 0.0
        super().__init__(app, next_steps.opened)

    def load(self) -> None:
        """A result is of one race; `update` leaves it if the level changes."""

    def update(self, seconds: float) -> bool:
        if self.playable.course is not self._course:
            self.app.pop()  # the file was saved, and there is a new race to run
            return True
        self._seconds += seconds
        if self._stars_shown < min(self.story.stars or 0, int(self._seconds / _STAR_SECONDS)):
            self._stars_shown += 1
            self.app.audio.play("star")
            return True
        return self.viewer.camera.update(seconds)

    def back(self) -> None:
        if self._detailed:
            self._flip()
        else:
            self.next_steps.leave()

    def steer(self, press: Press) -> None:
        if not (self._detailed and self.viewer.pans(press)):
            super().steer(press)

    def handle(self, event: Event) -> None:
        if self._detailed:
            self.viewer.handle(event, self.app.pointer, self.app.calm)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        draw_standing(ui, header, self.race, self.score)
        mode = mode_text(self.race, self.score)
        ui.text(mode, cut_right(header, min(ui.measure(mode, 14), 300), 12), 14, theme.MUTED, align="right")
        ui.text(title_of(self.playable), header, theme.HEADING, weight="bold")
        self._draw_buttons(ui, footer)
        if self._detailed:
            self._plot.draw(ui, body)
            return
        draw_summary(ui, cut_top(body, summary.HEIGHT, 10), self._summary())
        (self._stage.draw if self._stage else self._plot.draw_maze)(ui, body)

    def _draw_buttons(self, ui: Ui, footer: FRect) -> None:
        """Every key works, whether or not its button shows."""
        copy_code = share_action(self.app, self.playable, self.next_steps.challenge())
        share = share_or_save(self.app, ui, copy_code, self.replay, self.playable)
        first, *others = actions = self.next_steps.actions(self.story.things, share)
        for action in actions:
            if action.run:
                ui.shortcut(action.key, action.run)
        shown = others[_MOST_STEPS - 1 :] if self._detailed else others[: _MOST_STEPS - 1]
        details = Action(say("Details"), self._flip, "t", chosen=self._detailed)
        row = [replace(first, primary=True), *(replace(action, icon="") for action in shown), details]
        ui.toolbar(footer, row, "centre", 15 if len(row) < 5 else 14)

    def _flip(self) -> None:
        self._detailed = not self._detailed

    def _summary(self) -> Summary:
        race, story, wasted = self.race, self.story, self.replay.wasted() if self.replay else 0
        return Summary(
            story.headline,
            RUN_OVER if self.score.series.lives == 0 else next((words for words, _ in story.sentences), ""),
            players=[
                self._character(player) for player in (race.players if race.rivals else race.players[:1])
            ],
            rivals=[self._character(rival) for rival in race.rivals or race.players[1:]],
            stars=None if story.stars is None else self._stars_shown,
            ribbon=story.ribbon,
            footnote=wasted_text(wasted) if wasted else "",
        )

    def _character(self, racer: AnyRacer) -> Character:
        winner = self.race.winner
        mood: Mood = "portrait" if winner is None else "cheering" if racer.who == winner else "beaten"
        return Character(look_for(racer), name_of(racer, self.race), mood)
