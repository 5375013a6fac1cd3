"""The picture of a puzzle: the board, the things on it, the rivals and their walk."""

import pygame
from pygame import FRect, Surface

from mousegame.maze import Direction, Thing, Things, Tile, directions
from mousegame.puzzle.attempt import Attempt, Refused
from mousegame.ui.board import Puppet, Specks
from mousegame.ui.board.cast import YARNS, surprise
from mousegame.ui.board.puppet import draw_together
from mousegame.ui.board.sprites import sprite, stamp
from mousegame.ui.board.things import draw_things
from mousegame.ui.board.threads import PAIR_LANES, SearchAt
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.payoff.replay import REACTION, Replay, run_on
from mousegame.ui.scenes.payoff.stage import ReplayStage
from mousegame.ui.scenes.puzzle.hand import Hand
from mousegame.ui.scenes.puzzle.walk import Meeting, TryWalk
from mousegame.ui.viewer import Viewer

_TRACE_OPACITY = 130
_DEAD_END_COLOUR = "#8d7f99"
_LEAST_CURSOR = 16  # pixels
_LEAST_POP, _MOST_POP = 34, 72  # the size of what pops up over a rival, in layout units
_POP_SECONDS = 0.9
_LAST_STRETCH = 4  # moves. A rival that is fooled sees the cheese go when it is this near.


class PuzzleFloor:
    def __init__(self, attempt: Attempt, world: str) -> None:
        self._attempt, self._level, self._world = attempt, attempt.level, world
        self.viewer = Viewer(self._level, world, self._level.origin)
        self.walk: TryWalk | None = None  # the latest walk
        self.released = False  # the rivals are on that walk, and not waiting at the start
        self.replay: Replay | None = None  # all of that walk, if it is long enough to lose them the cheese
        self.since_arrival = 0.0  # seconds
        self.hinted: Things = {}  # what a hint has shown
        self.refusal: Refused | None = None
        self.confetti = Specks()
        self.frame = 0  # it changes whenever something has moved
        self._ending: ReplayStage | None = None
        self._ending_from = 0
        self._puppets = {rival: Puppet(rival.look) for rival in self._level.rivals}
        self.call_back()

    @property
    def running(self) -> bool:
        return bool(self.walk and self.released and not self.walk.ended)

    @property
    def reacting(self) -> bool:
        """A rival has just come to the cheese, or to its empty plate."""
        return self.released and not self.running and self.since_arrival < REACTION

    @property
    def _stage(self) -> ReplayStage | None:
        """The last stretch to an empty plate is acted out as it is after a race."""
        return self._ending if self.released and self.walk and self.walk.time >= self._ending_from else None

    def call_back(self) -> None:
        self.released, self.refusal, self.confetti = False, None, Specks()
        level, things = self._level, self._attempt.things
        ways = ((way, way.beside(level.mouse)) for way in directions(level.order))
        open_ways = (way for way, tile in ways if level.is_open(tile) and things.get(tile) != Thing.CRATE)
        heading = next(open_ways, Direction.RIGHT)
        for puppet in self._puppets.values():
            puppet.update(0, heading, calm=True)

    def release(self, walk: TryWalk, par: int | None) -> None:
        """If the walk loses them the cheese, `par` is the moves that they would have needed."""

        def replay_from(moment: int, par: int) -> Replay:
            timelines = [walker.timeline for walker in walk.walkers]
            return run_on(self._level, walk.things, timelines, [moment] * len(timelines), par)

        self.call_back()
        self.walk, self.released, self.since_arrival = walk, True, 0
        self.replay = self._ending = None
        if par is not None:
            self._ending_from = max(walk.moves - _LAST_STRETCH, 0, *(one.moment + 1 for one in walk.meetings))
            self.replay = replay_from(0, par)
            self._ending = ReplayStage(replay_from(self._ending_from, par), self._world)
            self._ending.board, self._ending.camera = self.viewer.board, self.viewer.camera

    def advance(self, seconds: float, speed: int, calm: bool) -> list[Meeting]:
        """Returns the meetings that have just begun."""
        self.frame += self.running or self.reacting or self.confetti.flying
        self.confetti.update(seconds)
        walk, stage, met = self.walk, self._stage, []
        if not walk or not (self.running or self.reacting):
            return []
        if self.reacting:
            self.since_arrival += seconds
        elif stage and not calm:
            stage.seek(min(stage.seconds + seconds * speed, stage.replay.arrives))
            arrived = stage.seconds >= stage.replay.arrives
            walk.time = walk.moves if arrived else stage.replay.rival.moment(stage.seconds)
        else:
            met = walk.advance(seconds * speed)
            if self._stage and not calm:
                walk.time = self._ending_from
        if calm and walk.ended:
            self.since_arrival = REACTION
        for meeting in met:
            if meeting.thing is Thing.CRATE:
                self._puppets[meeting.rival].bump(meeting.way)
        self._pose(walk, seconds, calm)
        return met

    def skip(self) -> None:
        """Go to the last picture of the walk."""
        if self.walk and self.released:
            self.walk.skip()
            self.since_arrival = REACTION
            self._pose(self.walk, 0, calm=True)

    def _pose(self, walk: TryWalk, seconds: float, calm: bool) -> None:
        if self._ending and walk.ended:
            self._ending.seek(self._ending.replay.arrives + min(self.since_arrival, REACTION))
        for walker in walk.walkers:
            meeting = next((one for one in walk.met if walk.paused and one.rival == walker.rival), None)
            heading = walker.timeline.heading(walk.time)
            self._puppets[walker.rival].update(
                seconds,
                meeting.way
                if meeting and (meeting.thing is Thing.CRATE or walk.since_met > 0.3)
                else heading,
                moving=self.running and not walk.paused,
                nibbling=self.reacting and walker is walk.first,
                sniffing=bool(meeting and meeting.thing is Thing.CRUMB),
                calm=calm or not (self.running or self.reacting),
            )
        if seconds or walk.ended:
            self.viewer.camera.reveal(walk.first.timeline.position(walk.time))

    def draw(self, ui: Ui, area: FRect, hand: Hand, over: Tile | None, calm: bool) -> None:
        """`over` is the tile that has the cursor."""
        self.viewer.place(ui, area, rulers=False)
        over = None if self.running or self.reacting else over
        if (stage := self._stage) and not (calm and self.running):
            stage.draw(ui, area)
        elif self.walk and self.released:
            self._draw_walk(ui, self.walk)
        else:
            self._draw_waiting(ui, hand, over)
        if not self.running:
            self._draw_hand(ui, hand, over)
        self.confetti.draw(ui.surface, self.viewer.camera)

    def _draw_waiting(self, ui: Ui, hand: Hand, over: Tile | None) -> None:
        board, camera, surface, level = self.viewer.board, self.viewer.camera, ui.surface, self._level
        board.draw(surface, camera, tint=self.refusal.shut_off if self.refusal else None)
        if self.walk:
            self._draw_trace(surface, self.walk)
        board.draw_cheeses(surface, camera, level.cheese_mask, 0)
        carried = hand.held if over and self._attempt.is_free(over) else None
        draw_things(surface, camera, self._attempt.without(carried))
        draw_together(surface, camera, [(puppet, level.mouse) for puppet in self._puppets.values()])

    def _draw_trace(self, surface: Surface, walk: TryWalk) -> None:
        """Each route in the colour of its thread, and the branches that were given up in grey."""
        board, camera = self.viewer.board, self.viewer.camera
        sheet = Surface(camera.view.bottomright, pygame.SRCALPHA, 32)
        for walker, lane in zip(walk.walkers, PAIR_LANES if walk.walkers[1:] else [0], strict=True):
            board.draw_route(sheet, camera, walker.everywhere, _DEAD_END_COLOUR, offset=lane)
            board.draw_route(sheet, camera, walker.route, YARNS[walker.rival.look].far, offset=lane)
        sheet.set_alpha(_TRACE_OPACITY)
        surface.blit(sheet, camera.view, camera.view)

    def _draw_walk(self, ui: Ui, walk: TryWalk) -> None:
        board, camera, surface = self.viewer.board, self.viewer.camera, ui.surface
        first, *others = (SearchAt(walker.timeline, walk.time) for walker in walk.walkers)
        board.draw(surface, camera, *first, partner=next(iter(others), None))
        cheese = walk.first.timeline.tile_at(walk.moves) if walk.ended and walk.search.found else None
        board.draw_cheeses(surface, camera, self._level.cheese_mask, 0, cheese)
        eaten = [
            tile for tile in walk.things if all(one.has_entered(tile, walk.time) for one in walk.walkers)
        ]
        draw_things(surface, camera, walk.things, eaten=eaten)
        places = {walker.rival: walker.timeline.position(walk.time) for walker in walk.walkers}
        draw_together(surface, camera, [(self._puppets[rival], place) for rival, place in places.items()])
        if walk.since_met < _POP_SECONDS and not walk.ended:
            for number, meeting in enumerate(walk.met):
                self._draw_pop(ui, meeting, places[meeting.rival], number - (len(walk.met) - 1) / 2)

    def _draw_pop(self, ui: Ui, meeting: Meeting, place: tuple[float, float], aside: float) -> None:
        """The rival's own surprise at a crate, or the scent of a crumb. It keeps clear of the thing."""
        camera = self.viewer.camera
        size = round(min(max(camera.tile * 1.2, _LEAST_POP * ui.scale), _MOST_POP * ui.scale))
        is_crate = meeting.thing is Thing.CRATE
        picture = surprise(meeting.rival.look, size) if is_crate else sprite("marks/sniff", size)
        (x, y), reach = camera.to_screen(place), 0.45 * (size + camera.tile)
        above = meeting.way != Direction.UP and y - reach - size / 2 >= camera.view.top - size / 4
        beside = not above and meeting.way == Direction.DOWN
        centre = (
            (x + reach, y + aside * size) if beside else (x + aside * size, y + (-reach if above else reach))
        )
        with camera.clipping(ui.surface):
            stamp(ui.surface, picture, picture.get_rect(center=centre).clamp(camera.view).center)

    def _draw_hand(self, ui: Ui, hand: Hand, over: Tile | None) -> None:
        """What the next press would set, what a hint has shown, and what was refused."""
        board, camera, surface, attempt = self.viewer.board, self.viewer.camera, ui.surface, self._attempt
        carried = attempt.things.get(hand.held) if hand.held else None
        pointed = {over: carried or hand.thing} if over and attempt.is_free(over) else {}
        # One faint thing to a tile: two would look like one that is set.
        offered = {tile: thing for tile, thing in self.hinted.items() if attempt.is_free(tile)} | pointed
        if self.refusal and self.refusal.shut_off is not None:
            offered[self.refusal.tile] = Thing.CRATE
        draw_things(surface, camera, offered, faint=True)
        draw_things(surface, camera, pointed if carried else {})
        for tile in self.hinted:
            board.draw_mark(surface, camera, tile, "ring")
        if self.refusal:
            board.draw_mark(surface, camera, self.refusal.tile, "cross")
        if over:
            with camera.clipping(surface):  # The usual cursor would hide part of a crate.
                corners = sprite("marks/corners", max(round(1.2 * camera.art_size), _LEAST_CURSOR))
                stamp(surface, corners, camera.to_screen(over))
