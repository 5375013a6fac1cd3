"""One visit to one puzzle: what each of the player's commands does, and how it sounds."""

from functools import partial

from mousegame.library.playable import Playable
from mousegame.maze import Thing, Things, Tile
from mousegame.phrases import say
from mousegame.puzzle.attempt import Refused
from mousegame.race.pacing import MOST_STARS
from mousegame.saves.puzzles import Try
from mousegame.ui.kit.controls import Command
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.puzzle.floor import PuzzleFloor
from mousegame.ui.scenes.puzzle.hand import Hand
from mousegame.ui.scenes.puzzle.scorer import Scorer
from mousegame.ui.scenes.puzzle.walk import Meeting, TryWalk

SPEEDS = (1, 2, 4, 8)  # times the usual
_CONFETTI, _SPECKS = 50, 24  # pieces in a burst of paper, and of cheese
_QUIET_SECONDS = 0.8  # after a rival's sound, its dead ends make none, or a long walk would be a din


class PuzzlePlay:
    def __init__(self, app: Host, playable: Playable, scorer: Scorer, on_solved: Command) -> None:
        self._app, self.level, self.scorer, self._on_solved = app, playable.level, scorer, on_solved
        self.attempt = scorer.resume_attempt()
        self.floor = PuzzleFloor(self.attempt, playable.world)
        self.hand = Hand(self.attempt, self.floor.viewer, self._put, self._lift)
        self.hand.refill()
        self.speed = SPEEDS[0]
        self._quiet_for = 0.0

    @property
    def result(self) -> Try | None:
        """The try whose end is on show."""
        return self.scorer.last if self.floor.released and not self.floor.running else None

    @property
    def solved(self) -> bool:
        return self.scorer.stars(self.result) == MOST_STARS

    @property
    def stars_so_far(self) -> int:
        walk, answer = self.floor.walk, self.scorer.answer
        return answer.stars(walk.moment, self.attempt.hinted) if walk and answer else 0

    # The player sets things.

    def edit(self, change: Command) -> None:
        """Change what is set, and call the rivals back to the start."""
        self.skip()
        before = self.attempt.things, self.attempt.hinted
        change()
        if before != (self.attempt.things, self.attempt.hinted):
            self.scorer.keep(self.attempt)
        if before[0] != self.attempt.things:
            self.hand.refill()
        if not self.attempt.hinted:
            self.floor.hinted = {}
        self.floor.call_back()

    def retry(self) -> None:
        self.edit(lambda: None)

    def _put(self, tile: Tile, taken_from: Tile | None) -> None:
        attempt, answer = self.attempt, self.scorer.answer
        thing = attempt.things[taken_from] if taken_from else self.hand.thing
        if answer and not taken_from and self.floor.hinted.get(tile) is thing:
            taken_from = attempt.misplaced(thing, answer)

        def settle(proposal: Things | Refused) -> None:
            if isinstance(proposal, Refused):
                self.edit(partial(self._app.audio.play, "refuse"))
                self.floor.refusal = proposal
            else:
                self.edit(partial(attempt.set, proposal))
                self._app.audio.play("drop" if thing is Thing.CRATE else "crumb")

        work(self._app, say("Searching…"), lambda progress: attempt.propose(tile, thing, taken_from), settle)

    def _lift(self, tile: Tile) -> None:
        """What is lifted is in hand, so that it can be set somewhere else."""
        lifted = self.attempt.things[tile]
        self.edit(partial(self.attempt.lift, tile))
        self.hand.choose(self.floor.hinted.get(tile, lifted))
        self._app.audio.play("step")

    def hint(self) -> None:
        answer = self.scorer.answer
        assert answer
        tile = self.attempt.hint(answer)
        self.floor.hinted = {tile: answer.things[tile]}
        self.hand.go_to(tile)
        self.hand.choose(answer.things[tile])
        self._app.audio.play("hint")

    # The rivals walk.

    def release(self) -> None:
        def start(walk: TryWalk) -> None:
            answer = self.scorer.answer
            is_fooled = answer and walk.search.found and answer.stars(walk.moves)
            self.floor.release(walk, answer.plain_moves if answer and is_fooled else None)
            self.hand.held = None
            self._sound(*(f"{rival.look}-start" for rival in self.level.rivals))

        work(self._app, say("Searching…"), lambda progress: TryWalk(self.level, self.attempt.things), start)

    def advance(self, seconds: float) -> bool:
        """Returns whether the walk, or the reaction at its end, has just finished."""
        floor, walk = self.floor, self.floor.walk
        was_running, was_reacting = floor.running, floor.reacting
        stars, time = self.stars_so_far, walk.time if walk else 0
        met = floor.advance(seconds, self.speed, self._app.calm)
        self._quiet_for -= seconds
        if walk and floor.running:
            self._sound_the_walk(walk, time, met)
            if self.stars_so_far > stars:
                self._app.audio.play("star")
        elif walk and was_running:
            self._arrive(walk)
        elif was_reacting and not floor.reacting:
            self.celebrate()
        return (was_running, was_reacting) != (floor.running, floor.reacting)

    def _sound_the_walk(self, walk: TryWalk, since: float, met: list[Meeting]) -> None:
        for meeting in met:
            is_crate = meeting.thing is Thing.CRATE
            self._sound(*(("crash", f"{meeting.rival.look}-surprised") if is_crate else ("sniff",)))
        for walker in walk.walkers:
            if any(
                walker.has_entered(tile, walk.time) > walker.has_entered(tile, since) for tile in walk.things
            ):
                self._app.audio.play("crumb")
            elif self._quiet_for <= 0 and walker.turns_back(since, walk.time):
                self._sound(f"{walker.rival.look}-turn")

    def _sound(self, *names: str) -> None:
        self._quiet_for = _QUIET_SECONDS
        for name in names:
            self._app.audio.play(name)

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def cycle_speed(self) -> None:
        self.change_speed(1 if self.speed < SPEEDS[-1] else -len(SPEEDS))

    def skip(self) -> None:
        """Go to the end of the walk, or of the reaction that follows it."""
        floor = self.floor
        if floor.walk and floor.running:
            floor.skip()
            self._arrive(floor.walk)
        elif floor.reacting:
            floor.skip()
            self.celebrate()

    def _arrive(self, walk: TryWalk) -> None:
        if walk.search.found:  # Crates from an edited save file may block every route.
            self.scorer.score(Try(walk.moves, walk.things, self.attempt.hinted))
        if self.floor.replay:
            self._sound("empty-plate", f"{walk.first.rival.look}-surprised")
        else:
            self._sound("nibble")
            if self.floor.reacting:
                self.floor.confetti.burst(walk.first.timeline.tile_at(walk.moves), _SPECKS)
        if not self.floor.reacting:
            self.celebrate()

    def celebrate(self) -> None:
        """Only the best score is celebrated."""
        if not self.solved:
            return
        self._app.audio.play("fanfare" if self.scorer.answer and self.scorer.answer.proved else "win")
        if not self._app.calm:
            for across in 0.2, 0.5, 0.8:
                place = 0.35 * (self.level.rows - 1), across * (self.level.cols - 1)
                self.floor.confetti.burst(place, _CONFETTI, "confetti")
        self._on_solved()
