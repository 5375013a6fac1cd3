"""Where today's code differs from a release on purpose. The manual must describe each."""

from collections.abc import Callable
from typing import Any, NamedTuple

from scripts.releases.trials import Trial

Answer = dict[str, Any]


class Difference(NamedTuple):
    release: str
    trial: Trial
    then: Answer  # only the facts that differ
    now: Answer


class Correction(NamedTuple):
    what: str
    page: str
    explains: Callable[[Difference], bool]


CORRECTIONS: list[Correction] = []
