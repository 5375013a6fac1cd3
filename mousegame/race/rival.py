"""The wind-up mouse: it walks every move of the search to a schedule, and never looks at the player."""

from mousegame.race.course import Course
from mousegame.race.events import Event
from mousegame.race.mouse import Mouse
from mousegame.race.pacing import TILE, Schedule


class Rival(Mouse):
    def __init__(self, course: Course, schedule: Schedule) -> None:
        super().__init__(course)
        self.schedule = schedule
        self._moves = course.search.each_move()
        self._dead_ends_met = 0
        self._wait = schedule.wait_at_start

    @property
    def winding(self) -> bool:
        return self.moment == 0 or self._wait > 0

    @property
    def moment(self) -> float:
        """The moves it has made, with the fraction of the one in hand."""
        return self.steps + self._length / TILE

    def tick(self) -> list[Event]:
        """Spend one stride, on waiting first and then on walking."""
        events = []
        stride = self.schedule.stride
        while stride and self.tiles_left:
            if self._wait:
                waited = min(self._wait, stride)
                self._wait -= waited
                stride -= waited
                continue
            if not self.between_tiles:
                self.steer(next(self._moves).direction)
            stride = self.walk(stride)
            if self._at_next_dead_end():
                self._wait = self.schedule.wait_at_dead_end(self._dead_ends_met)
                self._dead_ends_met += 1
                events.append(Event("dead_end", self.tile, self.heading))
        return events

    def _at_next_dead_end(self) -> bool:
        ahead = self.course.search.dead_ends[self._dead_ends_met :]
        return len(ahead) > 0 and int(ahead[0]) == self.steps
