"""The next round of an endless run is made while this one is played, so that nobody waits for it."""

from dataclasses import replace
from functools import partial

from mousegame.library.playable import Playable
from mousegame.progress import Progress
from mousegame.race.endless import Round
from mousegame.race.race_course import RaceCourse
from mousegame.ui.kit.jobs import Job, give_way

_POLL_SECONDS = 0.05


class NextRound:
    def __init__(self) -> None:
        self._round: Round | None = None
        self._job: Job[Playable] | None = None

    def follow(self, round: Round | None) -> None:
        """Start on the round after this one. None stops the work."""
        following = round.next() if round else None
        if following != self._round:
            if self._job:
                self._job.cancel()
            self._round, self._job = following, Job(partial(_make, following)) if following else None

    def after(self, playable: Playable, progress: Progress) -> Playable:
        """What comes after any level. It may have to wait, so it is for a job, and not for a frame."""
        job = self._job
        if not (job and playable.round and playable.round.next() == self._round):
            return playable.next(progress)
        while not job.done(_POLL_SECONDS):
            progress(None)
        return replace(job.result(), round=playable.round.next())  # lives may have been lost meanwhile


def _make(round: Round, progress: Progress) -> Playable:
    def between_frames(fraction: float | None) -> None:
        give_way()
        progress(fraction)

    playable = Playable.from_round(round, between_frames)
    if isinstance(playable.course, RaceCourse):
        playable.course.prepare()
    return playable
