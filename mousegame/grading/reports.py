"""The folder of results: marks.csv for the teacher; a page and replay files for each student."""

import csv
import io
import re
from pathlib import Path

from mousegame.formats import write
from mousegame.formats.files import write_atomically
from mousegame.grading.answers import MazeAttempt
from mousegame.grading.assignment import Assignment
from mousegame.grading.downloads import DEVICES
from mousegame.grading.exam import Question
from mousegame.grading.marking import MOST_FINDINGS, Mark
from mousegame.grading.page import Replay, write_page
from mousegame.phrases import printable

MARKS, UNFINISHED_MARKS = "marks.csv", "marks-unfinished.csv"


def write_reports(
    folder: Path, marks: list[Mark], exam: list[Question], assignment: Assignment, is_finished: bool
) -> Path:
    """Gives the spreadsheet. An unfinished marking never replaces an earlier one, nor its pages."""
    if not is_finished and (folder / MARKS).exists():
        write_atomically(folder / UNFINISHED_MARKS, _spreadsheet(marks, [""] * len(marks)))
        return folder / UNFINISHED_MARKS
    stems = _file_stems([mark.name for mark in marks])
    write_atomically(folder / MARKS, _spreadsheet(marks, [f"{stem}.html" for stem in stems]))
    (folder / UNFINISHED_MARKS).unlink(missing_ok=True)
    for mark, stem in zip(marks, stems, strict=True):
        for number in range(1, MOST_FINDINGS + 1):  # from an earlier marking, when it had more mistakes
            for name in _replay_names(stem, number):
                (folder / name).unlink(missing_ok=True)
        replays = [
            _replay(finding.example, assignment, *_replay_names(stem, number))
            for number, finding in enumerate(mark.findings, 1)
        ]
        for replay in replays:
            for name, data in replay.items():
                (folder / name).write_bytes(data)
        (folder / f"{stem}.html").write_bytes(write_page(mark, exam, assignment, replays))
    return folder / MARKS


def _replay_names(stem: str, number: int) -> tuple[str, str]:
    return f"{stem}-{number}-maze.txt", f"{stem}-{number}-route.txt"


def _replay(example: MazeAttempt, assignment: Assignment, maze: str, route: str) -> Replay:
    """The files for `watch`, which knows nothing of assignments, so other answers become a list of tiles."""
    replay = {maze: write(example.level).encode()}
    if example.verdict and assignment.answer == "route":
        replay[route] = example.answer.encode()
    elif example.verdict and len(example.verdict.tiles):
        replay[route] = "".join(
            f"{example.level.label(tile)}\n" for tile in example.verdict.tiles.tolist()
        ).encode()
    return replay


def _spreadsheet(marks: list[Mark], pages: list[str]) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["file", "passed", "total", "percent", "fault", "page"])
    for mark, page in zip(marks, pages, strict=True):
        percent = None if mark.passed is None else f"{100 * mark.passed / mark.total:.0f}"
        words = map(_as_text, (mark.fault or "", page))
        table.writerow([_as_text(mark.name), mark.passed, mark.total, percent, *words])
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel garbles names in other scripts


def _as_text(cell: str) -> str:
    """An apostrophe stops a formula. Much of Europe starts a new cell at a semicolon, so there too."""
    return re.sub(r'(^|;)(?=[\s"]*+[=+\-@＝＋－＠])', r"\1'", printable(cell))


def _file_stems(names: list[str]) -> list[str]:
    """Names that every system can store and every shell takes unquoted, and no two alike."""
    stems: dict[str, str] = {}
    for name in names:
        stem = base = re.sub(rf"^(?=[.-]|{DEVICES}$)|[^\w.-]", "_", name[-50:], flags=re.IGNORECASE)
        while stem.casefold() in stems:
            stem = f"{base}_{len(stems)}" if stem == base else f"{stem}_"
        stems[stem.casefold()] = stem
    return list(stems.values())
