"""Work that is slow only the first time. It is done while the player looks at a level, and not at its win."""

from functools import cache

from mousegame.progress import Progress
from mousegame.ui.audio import record_effects
from mousegame.ui.kit.jobs import Job


@cache  # Once is enough.
def warm_up() -> None:
    Job(_work)


def _work(progress: Progress) -> None:
    from filelock import FileLock, SoftFileLock  # noqa: F401 (saving a result needs them)

    record_effects()
