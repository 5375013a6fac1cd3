"""A level that is ready to play, and where it came from: a file, a pack, the campaign or an endless round."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, partial
from pathlib import Path

from mousegame.formats import Reading
from mousegame.formats.code import Challenge
from mousegame.formats.files import blaming, read_file
from mousegame.formats.readings import Flags, try_as_chosen
from mousegame.kinds import course_of
from mousegame.kinds import world_for as world_for
from mousegame.library.campaign import WORLDS, Stage, stage_of
from mousegame.library.named import NamedLevel
from mousegame.library.packs import Member, Pack
from mousegame.library.watched_file import Stamp, stamp
from mousegame.maze import Level
from mousegame.phrases import Phrase, excerpt, say
from mousegame.progress import Progress, no_progress
from mousegame.puzzle.daily import daily
from mousegame.race.course import Course
from mousegame.race.endless import Round


@dataclass(frozen=True)
class Playable:
    course: Course
    world: str = WORLDS[0]
    path: Path | None = None
    stamp: Stamp = None  # of the file, when it was read
    flags: Flags = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    stage: Stage | None = None
    round: Round | None = None
    member: Member | None = None  # of a pack
    following: Callable[[], "Playable"] | None = None  # opens the pack's next level that loads
    form: str = ""
    choice: Flags = field(default_factory=dict)  # how the user corrected the file's reading
    day: date | None = None  # set for a daily puzzle
    challenge: Challenge | None = None  # a friend's run or crates, from a code

    @staticmethod
    def from_file(
        path: Path, flags: Flags, reading: Reading | None = None, choice: Flags | None = None
    ) -> "Playable":
        stamped, choice = stamp(path), choice or {}
        reading = reading or _read(path, flags, choice)
        playable = replace(Playable.from_reading(reading, flags, choice), path=path, stamp=stamped)
        stage = None if flags or choice else stage_of(path)  # those make it another level
        return replace(playable, stage=stage, world=stage.world) if stage else playable

    @staticmethod
    def from_reading(reading: Reading, flags: Flags | None = None, choice: Flags | None = None) -> "Playable":
        level = reading.level
        playable = Playable(course_of(level), world_for(level), flags=flags or {}, choice=choice or {})
        return playable._with_facts_of(reading)

    @staticmethod
    def from_member(member: Member, flags: Flags) -> "Playable":
        if member.file:
            return replace(Playable.from_file(member.file, flags, choice=member.choice()), member=member)
        return replace(Playable.from_reading(member.read(flags), flags, member.choice()), member=member)

    @staticmethod
    def from_pack(pack: Pack, member: Member, flags: Flags) -> "Playable":
        playable, after = Playable.from_member(member, flags), pack.level_after(member, flags)
        return replace(playable, following=partial(Playable.from_pack, pack, after, flags) if after else None)

    @staticmethod
    def from_round(round: Round, progress: Progress = no_progress) -> "Playable":
        return Playable(course_of(round.level(progress)), round.world, round=round)

    @staticmethod
    def from_day(day: date) -> "Playable":
        level = replace(daily(day).level, name=say("Daily {day}", day=day))
        return Playable(course_of(level), world_for(level), day=day)

    @staticmethod
    def from_name(named: NamedLevel) -> "Playable":
        if named.day:
            return Playable.from_day(named.day)
        return Playable.from_round(named.round) if named.round else Playable.from_reading(named.reading)

    def reloaded(self) -> "Playable":
        """Read its file again. If the level is unchanged it keeps its course, so no screen restarts."""
        assert self.path
        stamped, reading = stamp(self.path), _read(self.path, self.flags, self.choice)
        course = self.course if reading.level == self.level else course_of(reading.level)
        world = world_for(reading.level, self.world)
        return replace(self, course=course, world=world, stamp=stamped)._with_facts_of(reading)

    def _with_facts_of(self, reading: Reading) -> "Playable":
        notes = tuple(reading.notes)
        not_from_the_file = {key for key, setting in reading.settings.items() if setting.line is None}
        if not_from_the_file & (self.choice.keys() - self.flags.keys()):
            notes = say("The file is read as you corrected it."), *notes
        return replace(self, notes=notes, form=reading.form, challenge=reading.challenge)

    @property
    def level(self) -> Level:
        return self.course.level

    @property
    def can_be_corrected(self) -> bool:
        """The game's own levels are never misread."""
        return not (self.round or self.day or (self.path and stage_of(self.path)))

    @property
    def folder(self) -> Path:
        """Where to look first for files that go with it."""
        return self.path.parent if self.path and not self.stage else Path()

    @property
    def title(self) -> str:
        if self.round:
            return say("Endless {code}", code=self.round.code)
        if self.level.name:
            return self._worded(self.level.name)
        if self.member:
            return excerpt(self.member.name.rpartition("/")[2], 200)
        return excerpt(self.path.name, 200) if self.path else say("Untitled")

    @property
    def hint(self) -> str:
        return self._worded(self.level.hint)

    @property
    def has_next(self) -> bool:
        if self.member:
            return bool(self.following)
        return bool(self.round or (self.stage and self.stage.next))

    def next(self, progress: Progress = no_progress) -> "Playable":
        if self.following:
            return self.following()
        if self.round:
            return Playable.from_round(self.round.next(), progress)
        assert self.stage and self.stage.next
        return Playable.from_file(self.stage.next.path, {})

    def _worded(self, text: str) -> str:
        """The campaign's words are the game's own, and have translations. An author's are left alone."""
        if isinstance(text, Phrase):
            return text
        return say(text.replace("{", "{{").replace("}", "}}")) if self.stage else excerpt(text, 200)


def _read(path: Path, flags: Flags, choice: Flags) -> Reading:
    """A refusal suggests no flags: they take time to find, and the window has a screen for the job."""
    with blaming(str(path)):
        return try_as_chosen(read_file(path), flags, choice)


@cache
def level_of(stage: Stage) -> Playable:
    return Playable.from_file(stage.path, {})
