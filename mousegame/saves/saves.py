"""Settings, stars and best times, kept between runs of the game."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mousegame.phrases import Phrase
from mousegame.race.ghost import Run
from mousegame.race.pacing import DIFFICULTIES
from mousegame.saves import preferences, progress
from mousegame.saves.journey import JourneySaves
from mousegame.saves.preferences import Preferences, SettingsFile
from mousegame.saves.puzzles import PuzzleSaves
from mousegame.saves.save_file import SaveFile, Table
from mousegame.saves.workshop import WorkshopSaves

if TYPE_CHECKING:  # the menu opens the saves at launch, and should not wait for the rules to load
    from mousegame.race.course import Course
    from mousegame.race.race import Result
    from mousegame.race.race_course import RaceCourse

__all__ = ["Earned", "Preferences", "Record", "Saves"]


class Record(NamedTuple):
    seconds: float
    run: Run


class Earned(NamedTuple):
    stars: int
    best: Record | None


class Saves:
    """What cannot be written is remembered, and goes out with the next change that can."""

    def __init__(self, folder: Path) -> None:
        self.notices: list[Phrase] = []
        self._told: set[Phrase] = set()
        self._settings_file = SettingsFile(folder, self._tell)
        self._progress_file = SaveFile(folder / "progress.json", progress.is_valid, self._tell)
        self.settings = self._settings_file.read()
        self._progress = progress.migrated(self._progress_file.read())
        self.puzzles = PuzzleSaves(folder, self._tell)
        self.journey = JourneySaves(folder, self._tell)
        self.workshop = WorkshopSaves(folder, self._tell)

    def change(self, **fields: Any) -> None:
        """Change these settings, and leave the others as any window saved them."""
        for name, value in fields.items():
            if not preferences.is_valid(name, value):
                raise ValueError(f"no setting can be {name}={value!r}")
        self.settings = replace(self.settings, **fields)
        self._settings_file.save(fields)

    def assume(self, **fields: Any) -> None:
        """Change these settings until the game is closed, as a flag does."""
        self.settings = replace(self.settings, **fields)

    def refresh(self) -> None:
        """Take in other windows' results. Not their settings, which must not shift in mid-play."""
        self._absorb(self._progress_file.read())
        self.puzzles.refresh()
        self.journey.refresh()
        self.workshop.refresh()

    def earned(self, course: "Course", no_clock: bool | None = None) -> Earned:
        """With the clock or without; by default, as the settings have it."""
        no_clock = self.settings.no_clock if no_clock is None else no_clock
        stars, best = self.earned_under(course.key, no_clock, course.timed)
        was_lost = self._progress.get(progress.best_key(course.key, no_clock), {}).get("lost")
        if best and not was_lost and stars < (due := course.stars_for_time(best.seconds)):
            stars = due  # version 1.0 saved only the stars of the difficulty that was played
            self._absorb({progress.stars_key(course.key, no_clock): stars})
        return Earned(stars, best)

    def earned_under(self, fingerprint: str, no_clock: bool | None = None, timed: bool = True) -> Earned:
        """As saved, for lists of levels that are not loaded."""
        if not timed:
            return Earned(self.puzzles.stars(fingerprint), None)
        no_clock = self.settings.no_clock if no_clock is None else no_clock
        entry = self._progress.get(progress.best_key(fingerprint, no_clock))
        return Earned(
            self.stars(fingerprint, no_clock), entry and Record(entry["seconds"], Run(entry["run"]))
        )

    def stars(self, fingerprint: str, no_clock: bool) -> int:
        return int(self._progress.get(progress.stars_key(fingerprint, no_clock), 0))

    def has_won(self, fingerprint: str) -> bool:
        return any(self.stars(fingerprint, no_clock) for no_clock in (False, True))

    def record(self, course: "RaceCourse", no_clock: bool, result: "Result", run: Run) -> bool:
        """Keep what a race earned. True if it is the new best."""
        earned: Table = {}
        best = progress.best_key(course.key, no_clock)
        if result.stars:
            earned[progress.stars_key(course.key, no_clock)] = result.stars
        if result.finished and not result.hinted:
            earned[best] = {"seconds": result.seconds, "run": run.text}
            if not result.won:
                self.earned(course, no_clock)  # which keeps the stars of the time that this may replace
                earned[best]["lost"] = True
            if not course.stars_follow_time:
                earned[best]["stars"] = result.stars
                self._rate_old_best(course, best)
        if result.won:
            self.journey.note_win(course.key)
        self._earn(earned)
        return best in earned and self._progress[best] is earned[best]

    def _rate_old_best(self, course: "RaceCourse", key: str) -> None:
        """Older versions saved a feast's best without its stars, so its run is replayed to find them."""
        from mousegame.race.race import replay

        self.refresh()
        if (old := self._progress.get(key)) and "stars" not in old:
            stars = max(replay(course, Run(old["run"]), difficulty).stars for difficulty in DIFFICULTIES)
            self._absorb({key: old | {"stars": max(stars, 1)}})

    @property
    def endless_round(self) -> int:
        return int(self._progress.get(progress.ENDLESS_ROUND, 0))

    def reach_round(self, number: int) -> None:
        self._earn({progress.ENDLESS_ROUND: number})

    def _earn(self, entries: Table) -> None:
        if entries:
            self.refresh()  # first, so that a time is a best only if it beats every window's
            self._absorb(entries)
            self._progress_file.update(self._absorb)

    def _absorb(self, entries: Table) -> Table:
        self._progress = progress.merged(self._progress, entries)
        return self._progress

    def _tell(self, notice: Phrase) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)
