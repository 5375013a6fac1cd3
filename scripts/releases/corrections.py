"""Where today's code differs from a release on purpose. The manual must describe each."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mousegame import Level, solve
from scripts.releases.trials import ROUTE, Trial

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


def is_sealed_with_two_walls(difference: Difference) -> bool:
    if "may be the wall" not in difference.now.get("refused", ""):
        return False
    then = difference.then
    walls = [[tile == "#" for tile in row] for row in then["walls"].split("/")]
    return not solve(Level(walls, tuple(then["mouse"]), list(map(tuple, then["cheeses"])))).found


def was_read_double_width(difference: Difference) -> bool:
    """Today's maze is every other column of the release's, and the columns between held no wall."""
    if "walls" not in difference.then:
        return False
    rows = difference.then["walls"].split("/")
    narrow = "/".join(row[::2] for row in rows)
    # Its blank columns were gaps in the frame, which `cheese: border` took for ways out.
    has_no_gap = "border" in difference.now.get("refused", "")
    return all("#" not in row[1::2] for row in rows) and (difference.now.get("walls") == narrow or has_no_gap)


def title_is_now_a_setting(difference: Difference) -> bool:
    return difference.then.get("name") in ("goal: most", "crates: 2") and "refused" not in difference.now


def right_answer_now_passes(difference: Difference) -> bool:
    if (difference.then, difference.now) != ({"status": 1}, {"status": 0}):
        return False
    given, said = difference.trial.given, difference.trial.files.get("said.txt", "")
    says_sealed = given == ["verify", "sealed.txt", "said.txt"]
    return says_sealed or all(f"({row},{col},2)" in said for row, col in ROUTE)


CORRECTIONS = [
    Correction("a sealed maze with two wall symbols is refused", "docs/forms.md", is_sealed_with_two_walls),
    Correction("spaces between tiles are not floor", "docs/forms.md", was_read_double_width),
    Correction("a valid setting on the first line is no title", "docs/forms.md", title_is_now_a_setting),
    Correction("verify reads more ways to print a right answer", "docs/teachers.md", right_answer_now_passes),
]
