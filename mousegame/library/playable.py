"""A level that is ready to play, and where it came from: a file, the campaign or an endless round."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from mousegame.formats import Reading, read
from mousegame.library.campaign import WORLDS, Stage, campaign, stage_of
from mousegame.library.watched_file import Stamp, WatchedFile, stamp
from mousegame.maze import Level
from mousegame.phrases import excerpt, say
from mousegame.race.course import Course
from mousegame.race.endless import Round


@dataclass(frozen=True)
class Playable:
    course: Course
    world: str = WORLDS[0]
    path: Path | None = None
    stamp: Stamp = None  # of the file, when it was read
    flags: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    stage: Stage | None = None
    round: Round | None = None

    @staticmethod
    def from_file(path: Path, flags: Mapping[str, str], reading: Reading | None = None) -> "Playable":
        stamped = stamp(path)
        reading = reading or read(path, flags)
        stage = None if flags else stage_of(path)  # flags make it another level
        world = stage.world if stage else WORLDS[0]
        return Playable(Course(reading.level), world, path, stamped, flags, tuple(reading.notes), stage)

    @staticmethod
    def from_round(round: Round) -> "Playable":
        return Playable(Course(round.level()), round.world, round=round)

    @property
    def level(self) -> Level:
        return self.course.level

    @property
    def folder(self) -> Path:
        """Where to look first for files that go with it."""
        return self.path.parent if self.path and not self.stage else Path()

    @property
    def own_file(self) -> WatchedFile | None:
        """The file that the editor may save to. The campaign's are only ever copied."""
        return WatchedFile(self.path, self.stamp) if self.path and not stage_of(self.path) else None

    @property
    def title(self) -> str:
        if self.round:
            return say("Endless {code}", code=self.round.code)
        if self.level.name:
            return self._worded(self.level.name)
        return excerpt(self.path.name, 200) if self.path else say("Untitled")

    @property
    def hint(self) -> str:
        return self._worded(self.level.hint)

    @property
    def has_next(self) -> bool:
        return bool(self.round or (self.stage and self.stage.number < len(campaign())))

    def next(self) -> "Playable":
        if self.round:
            return Playable.from_round(self.round.next())
        assert self.stage
        return Playable.from_file(campaign()[self.stage.number].path, {})

    def _worded(self, text: str) -> str:
        """The campaign's words are the game's own, and have translations. An author's are left alone."""
        return say(text.replace("{", "{{").replace("}", "}}")) if self.stage else excerpt(text, 200)
