"""The AI controller: it moves the rival along the trail of a search, one move after another."""

from mousegame.race.mouse import Driver, EventKind, Mouse
from mousegame.race.pacing import TILE, Schedule
from mousegame.race.walk import Walk


class RivalDriver(Driver):
    """The search decides where the rival goes, and the schedule decides how fast."""

    def __init__(self, walk: Walk, schedule: Schedule) -> None:
        self.walk, self.schedule = walk, schedule
        self.moment = 0.0  # how many moves of the search to draw, with a fraction of the current one
        self._dead_ends_met = 0
        self._wait = schedule.wait_at_start

    @property
    def winding(self) -> bool:
        """Whether it stands still and winds its key, as it does at the start and at dead ends."""
        return self.moment == 0 or self._wait > 0

    def follow(self, walk: Walk, schedule: Schedule) -> None:
        """Change to a walk that is the same up to here. A crate or a crumb has landed somewhere ahead."""
        self.walk, self.schedule = walk, schedule

    def drive(self, mouse: Mouse) -> list[EventKind]:
        events: list[EventKind] = []
        stride = self._stand(self.schedule.stride)
        while stride and mouse.steps < self.walk.moves:
            if not mouse.between_tiles:
                events += self._start_next_move(mouse)
            stride = mouse.walk(stride)
            if not mouse.between_tiles and self.walk.is_dead_end(mouse.steps):
                events.append("dead_end")
                stride = self._wind_up(stride)
        self.moment = self._moment_to_draw(mouse)
        return events

    def _start_next_move(self, mouse: Mouse) -> list[EventKind]:
        """Turn the mouse the way that the search went next. At a fork, say whether that way is new."""
        search, level = self.walk.search, mouse.level
        move = search.move(mouse.steps)
        mouse.steer(move.direction)
        ways_on = len(level.neighbours(mouse.tile)) - (mouse.tile != level.mouse)
        if not search.rival or ways_on < 2:
            return []
        return ["way_back" if move.backtrack else "new_way"]

    def _wind_up(self, stride: int) -> int:
        """Begin the stop that the schedule allows at this dead end."""
        self._wait = self.schedule.wait_at_dead_end(self._dead_ends_met)
        self._dead_ends_met += 1
        return self._stand(stride)

    def _stand(self, stride: int) -> int:
        """Spend the stride on any wait that is due. Returns what is left for walking."""
        waited = min(self._wait, stride)
        self._wait -= waited
        return stride - waited

    def _moment_to_draw(self, mouse: Mouse) -> float:
        """A search with a queue is drawn while the rival waits at the start; any other, as it walks."""
        if queue_search := self.walk.queue_search:
            return queue_search.moves - self._wait / TILE
        return mouse.steps + mouse.share_walked
