"""One visit to one puzzle: what each of the player's commands does, and how a try is scored."""

from datetime import date
from functools import partial

from mousegame.formats.code import Challenge
from mousegame.maze import NO_THINGS, Level, Things, Tile
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.puzzle.answers import known_answer, puzzle_key
from mousegame.puzzle.attempt import Attempt, Refused
from mousegame.puzzle.rules import Answer, fits, score
from mousegame.puzzle.solver import best_placement
from mousegame.race.pacing import MOST_STARS
from mousegame.saves.puzzles import PuzzleSaves, Try, Untried
from mousegame.ui.board import Crumbs
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.jobs import Job, give_way
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.puzzle.floor import SPEEDS, CrateHand, PuzzleFloor, TryWalk

_CONFETTI = 50  # pieces in each burst


class Scorer:
    """Gives stars and keeps results, while the best score may still be being worked out.

    `saves` is None for a level that the editor is trying out. `day` is None unless it is a daily.
    """

    def __init__(self, level: Level, saves: PuzzleSaves | None, day: date | None) -> None:
        self._level, self._saves, self._day = level, saves, day
        self._key = str(day) if day else puzzle_key(level)
        self._on_the_day = day == date.today()  # Judged now, since midnight may come during play.
        saved = saves.best(self._key) if saves else None
        self.best = saved if saved and fits(level, saved.things) else None
        self.last: Try | None = None
        self.friends_moves: int | None = None
        self.answer = known_answer(level)
        self.job = None if self.answer else Job(self._prove)

    def take_challenge(self, challenge: Challenge | None) -> None:
        """Score a friend's crates. If they break the rules, there is no score to beat."""
        if challenge and challenge.things:
            self.friends_moves = score(self._level, challenge.things)

    def resume_attempt(self) -> Attempt:
        """Put back the crates that were left untried, or else the player's best."""
        saves, day = self._saves, self._day
        untried = saves.untried(self._key) if saves else None
        start = (
            untried
            if untried and fits(self._level, untried.things)
            else self.best or Untried(NO_THINGS, False)
        )
        hinted = start.hinted or bool(saves and day and saves.hint_seen(day))
        return Attempt(self._level, start.things, hinted, daily=bool(day))

    def keep(self, attempt: Attempt) -> None:
        """Save an attempt that has changed, so that it survives leaving the game."""
        if not self._saves:
            return
        self._saves.keep_untried(self._key, Untried(attempt.things, attempt.hinted))
        if self._day and attempt.hinted and not self._saves.hint_seen(self._day):
            self._saves.note_hint_seen(self._day)

    def falls_short(self, tried: Try | None) -> bool:
        """A walk with no crates is only a look at the rival, and does not count."""
        return bool(tried and tried.things and self.answer and tried.moves < self.answer.targets[-1])

    def _prove(self, progress: Progress) -> Answer:
        def report(fraction: float | None) -> None:
            progress(fraction)
            give_way()

        return best_placement(self._level, report)

    def collect(self) -> bool:
        """Take the answer if it has come, and give what was tried meanwhile its stars. True if it has."""
        if not (self.job and self.job.done()):
            return False
        self.answer, self.job = self.job.result(), None
        if self.best and self._saves and self.stars(self.best) > self._saves.stars(self._key):
            self._save(self.best)
        return True

    def close(self) -> None:
        if self.job:
            self.job.cancel()

    def stars(self, tried: Try | None) -> int:
        return self.answer.stars(tried.moves, tried.hinted) if tried and self.answer else 0

    def score(self, tried: Try) -> None:
        self.last = tried
        self.best = max(self.best or tried, tried, key=Try.rank)
        self._save(tried)

    def _save(self, tried: Try) -> None:
        if self._saves:
            self._saves.record(self._key, tried, self.stars(tried), self._on_the_day)


class PuzzlePlay:
    def __init__(self, app: Host, level: Level, world: str, scorer: Scorer, on_solved: Command) -> None:
        self._app, self.level, self.scorer, self._on_solved = app, level, scorer, on_solved
        self.attempt = scorer.resume_attempt()
        self._idea_seen = False
        self.floor = PuzzleFloor(self.attempt, world)
        self.hand = CrateHand(self.attempt, self.floor.viewer, self._put, self._lift)
        self.speed = SPEEDS[0]

    @property
    def result(self) -> Try | None:
        """The try whose end is on show."""
        return self.scorer.last if self.floor.released and not self.floor.running else None

    @property
    def idea_earned(self) -> bool:
        """The level's idea would spoil it, so it waits until the player asks, or a try falls short."""
        return self._idea_seen or any(map(self.scorer.falls_short, (self.scorer.last, self.scorer.best)))

    def ask_for_idea(self) -> None:
        self._idea_seen = True
        self._app.audio.play("hint")

    @property
    def stars_so_far(self) -> int:
        walk, answer = self.floor.walk, self.scorer.answer
        return answer.stars(walk.playback.moment, self.attempt.hinted) if walk and answer else 0

    def advance(self, seconds: float) -> None:
        if self.floor.running and (walk := self.floor.walk):
            stars = self.stars_so_far
            walk.advance(seconds, self.speed)
            self.floor.animate(seconds, self._app.calm)
            if not self.floor.running:
                self._arrive(walk)
            elif self.stars_so_far > stars:
                self._app.audio.play("star")

    def edit(self, change: Command) -> None:
        """Change the crates, and call the mouse back to the start."""
        self.skip()
        self._idea_seen = self.idea_earned
        before = self.attempt.things, self.attempt.hinted
        change()
        if before != (self.attempt.things, self.attempt.hinted):
            self.scorer.keep(self.attempt)
        floor = self.floor
        floor.released, floor.refusal, floor.confetti = False, None, Crumbs()
        floor.hinted_tile = floor.hinted_tile if self.attempt.hinted else None
        floor.animate(0, calm=True)

    def _put(self, tile: Tile, taken_from: Tile | None) -> None:
        thing = self.attempt.things[taken_from] if taken_from else next(iter(self.level.supply))

        def settle(proposal: Things | Refused) -> None:
            if isinstance(proposal, Refused):
                self.edit(partial(self._app.audio.play, "bump"))
                self.floor.refusal = proposal
            else:
                self.edit(partial(self.attempt.set, proposal))
                self._app.audio.play("paint")

        work(
            self._app,
            say("Searching…"),
            lambda progress: self.attempt.propose(tile, thing, taken_from),
            settle,
        )

    def _lift(self, tile: Tile) -> None:
        self.edit(partial(self.attempt.lift, tile))
        self._app.audio.play("step")

    def hint(self) -> None:
        assert self.scorer.answer
        self.floor.hinted_tile = self.attempt.hint(self.scorer.answer)
        self.hand.go_to(self.floor.hinted_tile)
        self._app.audio.play("hint")

    def release(self) -> None:
        def start(walk: TryWalk) -> None:
            self.floor.walk, self.floor.released, self.floor.refusal = walk, True, None
            self.hand.held = None
            self._app.audio.play("start")

        work(self._app, say("Searching…"), lambda progress: TryWalk(self.level, self.attempt.things), start)

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def cycle_speed(self) -> None:
        self.change_speed(1 if self.speed < SPEEDS[-1] else -len(SPEEDS))

    def skip(self) -> None:
        if self.floor.running and (walk := self.floor.walk):
            walk.skip()
            self._arrive(walk)

    def _arrive(self, walk: TryWalk) -> None:
        self.floor.animate(0, calm=True)  # or it would stand still in the middle of a turn
        if walk.search.found:  # Crates from an edited save file may block every route.
            self.scorer.score(Try(walk.search.moves, walk.things, self.attempt.hinted))
        if self.scorer.stars(self.scorer.last) == MOST_STARS:
            self.celebrate()
        else:
            self._app.audio.play("nibble")

    def celebrate(self) -> None:
        self._app.audio.play("fanfare" if self.scorer.answer and self.scorer.answer.proved else "win")
        if not self._app.calm:
            for across in 0.2, 0.5, 0.8:
                place = 0.35 * (self.level.rows - 1), across * (self.level.cols - 1)
                self.floor.confetti.burst(place, _CONFETTI, "confetti")
        self._on_solved()
