"""Running the searches that a lesson is to show."""

from dataclasses import replace

from mousegame.lessons.demonstration import Source, prepare
from mousegame.lessons.feasting import rival_search
from mousegame.lessons.narrator import Narrator
from mousegame.progress import Progress
from mousegame.puzzle.rules import Crates, has_room, with_crates
from mousegame.race.course import Course


def narrate(
    course: Course, sources: list[Source], order: str, crates: Crates, timeout: float | None,
    progress: Progress,
) -> list[Narrator]:  # fmt: skip
    """`progress` is called between the slow steps, and may raise to stop them."""
    level = replace(course.level, order=order)
    crates = tuple(tile for tile in crates if has_room(level, tile))  # the file may have been edited since
    if crates:
        level = with_crates(level, crates)
    # Beside other solvers, depth-first search stops at the first cheese as they do.
    rival = rival_search(level) if level.is_feast and sources == ["dfs"] else course.search
    narrators = []
    for source in sources:
        progress(None)
        demonstration = prepare(rival if source == "dfs" else source, level, progress, timeout)
        narrators.append(Narrator(demonstration, None if crates else course.quickest, crates))
    return narrators
