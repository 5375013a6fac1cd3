"""The folder of results: marks.csv for the teacher; a page and replay files for each student."""

import re
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path

from mousegame.formats import write
from mousegame.formats.files import write_atomically
from mousegame.grading.answers import MazeAttempt
from mousegame.grading.assignment import Assignment
from mousegame.grading.downloads import DEVICES
from mousegame.grading.exam import Question
from mousegame.grading.marking import MOST_FINDINGS, Mark
from mousegame.grading.page import Replay, write_page
from mousegame.grading.sheet import MarkSheet, Row, as_cell, read_sheet
from mousegame.grading.tracing import trace_fault

MARKS, UNFINISHED_MARKS = "marks.csv", "marks-unfinished.csv"


def names_marked(folder: Path) -> set[str]:
    """The students that an earlier marking left in this folder's sheet."""
    sheet = read_sheet(folder / MARKS)
    return {row["file"] for row in sheet.records() if row["page"] and row["file"]} if sheet else set()


class Reports:
    def __init__(
        self, folder: Path, exam: list[Question], assignment: Assignment, inputs: Sequence[Path],
        tell: Callable[[str], object],
    ) -> None:  # fmt: skip
        """`inputs` are the files and folders that this marking has read. None of them is written over."""
        self._folder, self._exam, self._assignment, self._tell = folder, exam, assignment, tell
        self._inputs = [path.resolve() for path in inputs]
        self._exam_name = _exam_name(exam, assignment)

    def write(self, marks: list[Mark], passed_over: list[str], is_finished: bool) -> Path:
        """Gives the spreadsheet. An unfinished marking never changes an earlier one, nor its pages."""
        unfinished = self._folder / UNFINISHED_MARKS
        if not is_finished and (self._folder / MARKS).exists():
            return self._save(MarkSheet(), [self._row(mark, "") for mark in marks], unfinished)
        sheet = self._earlier_sheet()
        marked = {row["file"]: row["passed"] for row in sheet.records() if row["passed"]}
        for mark in marks:
            if mark.no_mark and as_cell(mark.name) in marked:
                self._tell(f"{mark.name}: note: its earlier mark is kept in {MARKS}")
        marks = [mark for mark in marks if not (mark.no_mark and as_cell(mark.name) in marked)]
        names = {as_cell(mark.name) for mark in marks}
        stems = list(self._stems(marks, [row["page"] for row in sheet.records() if row["file"] not in names]))
        rows = [self._row(mark, f"{stem}.html") for mark, stem in zip(marks, stems, strict=True)]
        for row in rows:  # it may have been the teacher's own mark, or that of a namesake in another class
            if (earlier := marked.get(row["file"], row["passed"])) != row["passed"]:
                change = as_cell(f"its earlier mark was {earlier}")
                row["about_files"] = "; ".join(filter(None, [row["about_files"], change]))
                self._tell(f"{row['file']}: note: {change}")
        strays = [name for name in dict.fromkeys(map(as_cell, passed_over)) if name not in {*names, *marked}]
        rows += [{"file": name, "about_files": "passed over (no program in it)"} for name in strays]
        self._save(sheet, rows, self._folder / MARKS)
        if (left := read_sheet(unfinished)) and all(
            row["file"] in names for row in left.records() if row["passed"]
        ):
            unfinished.unlink()
        for mark, stem in zip(marks, stems, strict=True):
            self._write_page(mark, stem)
        return self._folder / MARKS

    def _earlier_sheet(self) -> MarkSheet:
        """Or a new one, if these marks do not belong in it. Then it is kept under another name."""
        path = self._folder / MARKS
        sheet = read_sheet(path)
        if sheet and all(map(self._is_of_this_exam, sheet.records())):
            return sheet
        if path.exists() or path.is_symlink():
            names = (self._folder / f"marks-earlier-{number}.csv" for number in count(1))
            kept = path.rename(next(each for each in names if not (each.exists() or each.is_symlink())))
            reason = "is of another exam" if sheet else "cannot be read as marks in UTF-8"
            self._tell(f"The earlier {MARKS} {reason}, so it is kept as {kept}.")
        return MarkSheet()

    def _is_of_this_exam(self, row: Row) -> bool:
        if row["exam"]:
            return row["exam"] == self._exam_name
        # The teacher may have deleted that column. A row with no page is one of their own.
        return not row["page"] or row["total"] == str(len(self._exam))

    def _row(self, mark: Mark, page: str) -> Row:
        passed = mark.passed
        cells = {
            "file": mark.name, "passed": "" if passed is None else str(passed), "total": str(mark.total),
            "percent": "" if passed is None else f"{100 * passed / mark.total:.0f}",
            "fault": mark.fault or "", "page": page, "about_files": "; ".join(mark.about_files),
            "exam": self._exam_name,
        }  # fmt: skip
        return {column: as_cell(text) for column, text in cells.items()}

    def _save(self, sheet: MarkSheet, rows: list[Row], path: Path) -> Path:
        sheet.put(rows)
        if path.is_symlink():
            path.unlink()
        write_atomically(path, sheet.as_bytes())
        return path

    def _stems(self, marks: list[Mark], others_pages: list[str]) -> Iterator[str]:
        """Names that every system can store and every shell takes unquoted, and no two alike."""
        taken = {page.casefold().removesuffix(".html") for page in others_pages}
        for mark in marks:
            base = re.sub(rf"^(?=[.-]|{DEVICES}$)|[^\w.-]", "_", mark.name[-50:], flags=re.IGNORECASE)
            stems = (base if number == 1 else f"{base}_{number}" for number in count(1))
            stem = next(each for each in stems if each.casefold() not in taken and not self._is_read(each))
            taken.add(stem.casefold())
            yield stem

    def _is_read(self, stem: str) -> bool:
        """Whether the maze of a page with this name was given to this marking."""
        files = [path.resolve() for path in self._replay_files(stem) if path.exists()]
        return any(file.is_relative_to(given) for file in files for given in self._inputs)

    def _replay_files(self, stem: str) -> list[Path]:
        numbers = range(1, MOST_FINDINGS + 1)
        return [self._folder / name for number in numbers for name in _replay_names(stem, number)]

    def _write_page(self, mark: Mark, stem: str) -> None:
        page = self._folder / f"{stem}.html"
        for path in (page, *self._replay_files(stem)):  # so that no link is followed, and nothing old is left
            path.unlink(missing_ok=True)
        try:
            replays = [
                _replay(finding.example, self._assignment, *_replay_names(stem, number))
                for number, finding in enumerate(mark.findings, 1)
            ]
            text = write_page(mark, self._exam, self._assignment, replays)
        except Exception as error:  # a fault of ours must not cost the rest of the class their pages
            self._tell(f"{mark.name}: note: its page could not be made ({error!r})")
            return
        for replay in replays:
            for name, data in replay.items():
                (self._folder / name).write_bytes(data)
        page.write_bytes(text)


def _exam_name(exam: list[Question], assignment: Assignment) -> str:
    """It changes with the mazes and with what is asked, but not with the timeout or the encoding."""
    asked = [assignment.answer, assignment.expect]
    mazes = sorted(f"{assignment.input_text(each.level)}{each.level.order}" for each in exam)
    return f"exam-{sha256(''.join(asked + mazes).encode()).hexdigest()[:8]}"


def _replay_names(stem: str, number: int) -> list[str]:
    return [f"{stem}-{number}-{kind}.txt" for kind in ("maze", "route", "trace")]


def _replay(example: MazeAttempt, assignment: Assignment, maze: str, route: str, trace: str) -> Replay:
    """The files for `watch`, which knows nothing of assignments, so other answers become a list of tiles."""
    if traced := trace_fault(example, assignment):
        return {maze: write(traced.level).encode(), trace: example.trace.encode()}
    replay = {maze: write(example.level).encode()}
    if example.verdict and assignment.answer == "route":
        replay[route] = example.answer.encode()
    elif example.verdict and len(example.verdict.tiles):
        replay[route] = "".join(
            f"{example.level.label(tile)}\n" for tile in example.verdict.tiles.tolist()
        ).encode()
    return replay
