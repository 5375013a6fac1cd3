"""A meeting: the player says which way a rival will go at a few forks, and so learns its habit."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from mousegame.library.meetings import Fork, MapMeeting
from mousegame.maze import Direction, directions
from mousegame.maze.cards import CRUMB, Card, card_words
from mousegame.maze.things import things_on
from mousegame.phrases import say
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Puppet
from mousegame.ui.board.cards import CardsFollowed, draw_card
from mousegame.ui.board.cast import COLOURS, Mood, portrait
from mousegame.ui.board.puppet import draw_together
from mousegame.ui.board.things import draw_things
from mousegame.ui.board.threads import SearchAt
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.journey.entrance import EntranceScene
from mousegame.ui.viewer import Viewer

_SPEED = 7  # moves a second
_CARD_ROW = 58
_WHY_NOT = {  # for each card, what to say to a player who forgot it
    "ahead": say("No: it tries straight on before it tries that way."),
    "turn-left": say("No: it turns to its own left whenever it can. Look at how it faces."),
    "nearer": say("No: it goes towards the cheese whenever it can, and does not see the walls."),
    "crumb": say("No: a crumb comes before all of its cards."),
}


def meet(app: Host, meeting: MapMeeting, world: str, then: Command) -> None:
    """Hold a meeting over the map. `then` follows if it is finished or skipped, but not after Esc."""

    def go_on() -> None:
        app.saves.journey.meet(meeting.key)
        app.pop()
        then()

    def call_the_forks() -> None:
        app.pop()
        app.push(MeetingScene(app, meeting, world, go_on))

    if meeting.greeting:
        app.push(EntranceScene(app, meeting, call_the_forks, go_on))
    else:
        app.push(MeetingScene(app, meeting, world, go_on))


class MeetingScene(Scene):
    studies = True
    steers = True

    def __init__(self, app: Host, meeting: MapMeeting, world: str, go_on: Command) -> None:
        super().__init__(app)
        self.meeting, self._go_on, self.viewer = meeting, go_on, Viewer(meeting.level, world)
        self._walks = {search.rival: Timeline(search) for search in meeting.searches if search.rival}
        self._puppets = {rival: Puppet(rival.look) for rival in self._walks}
        self.called = 0
        self.time = 0.0  # in moves
        self._mistake: Direction | None = None
        self._pose(0, moving=False)

    @property
    def _is_over(self) -> bool:
        return self.called == len(self.meeting.forks)

    @property
    def fork(self) -> Fork:
        """The next to be called, or else the last."""
        return self.meeting.forks[self.called - self._is_over]

    @property
    def _goal(self) -> int:
        """The moment at which the rivals will stop."""
        return min(search.moves for search in self.meeting.searches) if self._is_over else self.fork.moment

    @property
    def is_asking(self) -> bool:
        return not self._is_over and self.time == self._goal

    def update(self, seconds: float) -> bool:
        before, poses = self.time, [puppet.state for puppet in self._puppets.values()]
        self.time = min(self.time + seconds * _SPEED, self._goal)
        self._pose(seconds, moving=self.time != before)
        return self.time != before or poses != [puppet.state for puppet in self._puppets.values()]

    def _pose(self, seconds: float, moving: bool) -> None:
        for rival, puppet in self._puppets.items():
            # A rival that faced the way of its first move would give that answer away.
            has_set_off = self.time or self.meeting.forks[0].moment
            heading = self._walks[rival].heading(self.time) if has_set_off else Direction.DOWN
            puppet.update(seconds, heading, moving=moving, calm=self.app.calm or not moving)

    def steer(self, press: Press) -> None:
        if press.direction is not None and not press.repeated:
            self.call(press.direction)

    def call(self, way: Direction) -> None:
        if not self.is_asking:
            self.time = self._goal  # an impatient key hurries the rival, and is not an answer
        elif way == self.fork.ways[0]:
            self.app.audio.play("right")
            self.app.audio.play("sniff" if self.meeting.crumbs else f"{self.fork.rival.look}-turn")
            self.called, self._mistake = self.called + 1, None
        else:
            self._mistake = way
            self.app.audio.play("wrong")

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        for number in reversed(range(len(self.meeting.forks))):
            spot, done = centred(cut_right(header, 30, 6), 30, 30), number < self.called
            ui.box(spot, theme.GOOD if done else theme.BUTTON, 15)
            ui.icon("tick" if done else "fork", spot.center, 18, theme.INK if done else theme.MUTED)
        title = say("{name}: guess the turns", name=self.meeting.name)
        ui.text(title, header, theme.HEADING, weight="bold")

        body = centred(body, min(body.width, 1040), body.height)
        self._draw_words(ui, cut_bottom(body, 66, 6))
        side = centred(cut_left(body, 232, 12), 232, 184 + _CARD_ROW * len(self._cards))
        self._draw_rival(ui, ui.panel(side, margin=12))
        self._draw_maze(ui, body)
        if self._is_over:
            onward = Action(say("Continue"), self._go_on, "enter", "play", primary=True)
            ui.button(centred(footer.move(0, -4), 260, 42), onward, 18)
            ui.shortcut("space", self._go_on)
        else:
            ui.toolbar(footer, [Action(say("Skip"), self._go_on, "k")])
            ui.legend(footer, (ARROWS, say("Answer")))

    def _draw_words(self, ui: Ui, area: FRect) -> None:
        """What was said of the last fork stays while the next is asked, so there is time to read it."""
        cheer = self.meeting.cheers[self.called - 1] if self.called else ""
        if self._is_over:
            ui.caption(cheer, area, 20, theme.GOOD)
            return
        words, colour = (cheer, theme.GOOD) if self._mistake is None else (self._why_not(), theme.BAD)
        ui.caption(words, cut_top(area, 30), 18, colour)
        if self.is_asking:
            question = say("Which way will {name} go?", name=self.fork.rival.name)
            ui.text(question, area, 22, weight="bold", align="centre")

    def _why_not(self) -> str:
        way, card = self.fork.choices[0]
        if self._mistake is None or self._mistake not in self.fork.ways:
            return say("It takes only a way that is open and new. Try again.")
        return _WHY_NOT.get((card or CRUMB).step) or say(
            "No: “{first}” comes before “{later}” in its order.", first=way.word, later=self._mistake.word
        )

    @property
    def _cards(self) -> Sequence[Card]:
        return [CRUMB, *self.fork.rival.cards] if self.meeting.crumbs else self.fork.rival.cards

    @property
    def _lit_card(self) -> Card | None:
        """The one that the rival is following. At a fork it is lit only to help after a mistake."""
        if self.is_asking:
            return None if self._mistake is None else self.fork.choices[0].card or CRUMB
        move = int(self.time) + 1
        return CardsFollowed(self._walks[self.fork.rival]).at(move) if move <= self._goal else None

    def _draw_rival(self, ui: Ui, area: FRect) -> None:
        """Its face, what there is to learn, and its cards with the first on top."""
        rival, order, lit = self.fork.rival, self.meeting.level.order, self._lit_card
        top = cut_top(area, 84, 2)
        mood: Mood = "cheering" if self._is_over and self.time == self._goal else "portrait"
        ui.image(portrait(rival.look, round(84 * ui.scale), mood), cut_left(top, 84, 8).center)
        ui.text(rival.name, top, 28, COLOURS[rival.look], "bold")
        ui.paragraph(self.meeting.idea, cut_top(area, 48, 6), 16)
        ui.paragraph(say("It follows the first card that it can:"), cut_top(area, 22, 4), 13, theme.MUTED)
        for card in self._cards:
            row, colour = cut_top(area, _CARD_ROW - 6, 6), theme.GOLD if card == lit else theme.CREAM
            draw_card(ui, cut_left(row, row.height, 8), card, lit=card == lit, look=rival.look)
            if card.step != "any":
                ui.caption(card_words(card), row, 14, colour, "left")
                continue
            ui.text(say("A new way, in this order:"), cut_top(row, 20, 2), 14, colour)
            for way, spot in zip(directions(order), grid(row, 4, gap=4), strict=True):
                ui.box(spot, theme.BUTTON, 7)
                ui.icon(way.name.lower(), spot.center, 22, colour)

    def _draw_maze(self, ui: Ui, area: FRect) -> None:
        self.viewer.place(ui, area, rulers=False)
        board, camera, level = self.viewer.board, self.viewer.camera, self.meeting.level
        first, *others = self._walks.values()
        board.draw(
            ui.surface, camera, first, self.time, partner=SearchAt(others[0], self.time) if others else None
        )
        board.draw_cheeses(ui.surface, camera, level.cheese_mask, 0)
        walked = {first.tile_at(moment) for moment in range(int(self.time) + 1)}
        mice = [(puppet, self._walks[rival].position(self.time)) for rival, puppet in self._puppets.items()]
        draw_things(ui.surface, camera, things_on(crumbs=self.meeting.crumbs), eaten=walked)
        draw_together(ui.surface, camera, mice)
        for way in self.fork.ways if self.is_asking else ():
            self._draw_answer(ui, way)

    def _draw_answer(self, ui: Ui, way: Direction) -> None:
        camera, tile = self.viewer.camera, way.beside(self.fork.tile)
        size = 0.66 * camera.tile / ui.scale
        tile = way.beside(tile) if tile in self.meeting.crumbs else tile  # It must not hide the crumb.
        disc = centred(FRect(ui.units(camera.to_screen(tile)), (0, 0)), size, size)
        ui.controls.listed.append(Control(way.name, disc, partial(self.call, way), focusable=False))
        lit = theme.GOLD_LIT if ui.controls.hover == way.name else theme.GOLD
        ui.box(disc, theme.INK, size)
        ui.box(disc.scale_by(0.88), theme.BAD if way == self._mistake else lit, size)
        ui.icon(way.name.lower(), disc.center, size * 0.6, theme.INK)
