"""Where today's code differs from a release on purpose. The manual must describe each."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from mousegame import Level, solve
from scripts.releases.trials import ROUTE, Trial

Answer = dict[str, Any]


class Difference(NamedTuple):
    release: str
    trial: Trial
    then: Answer  # only the facts that differ
    now: Answer
    whole_then: Answer


class Correction(NamedTuple):
    what: str
    page: str
    explains: Callable[[Difference], bool]


def without_blank_columns(then: Answer, step: int) -> Iterator[Answer]:
    """The release's maze with only every `step`th column after a margin, wherever that drops only floor."""
    rows, ends = then["walls"].split("/"), [then["mouse"], *then["cheeses"]]
    for margin in range(5):
        kept = [row[margin::step] for row in rows]
        if "".join(kept).count("#") == then["walls"].count("#"):
            mouse, *cheeses = ([row, (col - margin) // step] for row, col in ends)
            yield {"walls": "/".join(kept), "mouse": mouse, "cheeses": cheeses}


def is_same_maze(difference: Difference, step: int) -> bool:
    then, now = difference.whole_then, difference.now
    changed = set(now) - {"save key"}
    mazes = without_blank_columns(then, step) if "walls" in changed else ()
    return any(all(maze.get(key) == now[key] for key in changed) for maze in mazes)


def is_sealed_with_two_walls(difference: Difference) -> bool:
    if "may be the wall" not in difference.now.get("refused", ""):
        return False
    maze = next(without_blank_columns(difference.then, 2), difference.then)
    walls = [[tile == "#" for tile in row] for row in maze["walls"].split("/")]
    return not solve(Level(walls, tuple(maze["mouse"]), list(map(tuple, maze["cheeses"])))).found


def was_read_double_width(difference: Difference) -> bool:
    # The blank columns were gaps in the frame, which `cheese: border` took for ways out.
    if "border" in difference.now.get("refused", ""):
        return any(without_blank_columns(difference.then, 2))
    return is_same_maze(difference, step=2)


def tab_was_read_as_floor(difference: Difference) -> bool:
    return "\n\t" in difference.trial.files.get("level.txt", "") and is_same_maze(difference, step=1)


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
    Correction("a margin of tabs is not floor", "docs/forms.md", tab_was_read_as_floor),
    Correction("a valid setting on the first line is no title", "docs/forms.md", title_is_now_a_setting),
    Correction("verify reads more ways to print a right answer", "docs/teachers.md", right_answer_now_passes),
]
