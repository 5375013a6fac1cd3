"""marks.csv. The teacher may have added columns and rows to it, and a later marking keeps them all."""

import csv
import io
import re
from dataclasses import dataclass, field
from pathlib import Path

from mousegame.formats.files import read_file
from mousegame.maze import LevelError
from mousegame.phrases import printable

COLUMNS = "file", "passed", "total", "percent", "fault", "page", "about_files", "exam"
Row = dict[str, str]  # by column
_PAGE_OF_A_NUMBER = re.compile(r"([0-9][0-9.eE-]*)\.html")


@dataclass
class MarkSheet:
    rows: list[list[str]] = field(default_factory=lambda: [list(COLUMNS)])
    heading: int = 0  # which row names the columns; a title may stand above it
    separator: str = ","

    def records(self) -> list[Row]:
        """Our own cells of each row under the heading."""
        places = self._places()
        return [_record(row, places) for row in self._body()]

    def put(self, records: list[Row]) -> None:
        """Each replaces our cells in the row with its name, or else gets a new row at the end."""
        places = self._places()
        unused: dict[str, list[list[str]]] = {}  # two names may be printed alike
        for row in self._body():
            unused.setdefault(_record(row, places)["file"], []).append(row)
        for record in records:
            if unused.get(record["file"]):
                row = unused[record["file"]].pop(0)
            else:
                self.rows.append(row := [""] * len(self.rows[self.heading]))
            for column, text in record.items():
                row[places[column]] = text

    def as_bytes(self) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=self.separator).writerows(self.rows)
        return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel garbles names in other scripts

    def _body(self) -> list[list[str]]:
        return self.rows[self.heading + 1 :]

    def _places(self) -> dict[str, int]:
        """The teacher may have a Total of their own. Ours is spelt as we spell it, and nearest its place."""
        heading = self.rows[self.heading]
        names, places = _names(heading), dict[str, int]()
        usual = names.index("file")
        for column in COLUMNS:
            namesakes = [place for place, name in enumerate(names) if name == column]
            *_, places[column] = min((heading[each] != column, abs(each - usual), each) for each in namesakes)
            usual = places[column] + 1
        return places


def read_sheet(path: Path) -> MarkSheet | None:
    """None if it is missing, or no sheet of marks. A link is never followed: a program may have made it."""
    if path.is_symlink() or not path.is_file():
        return None
    try:
        text = read_file(path).decode("utf-8-sig")
        for separator in ",;\t":  # a spreadsheet saves with the one that is usual in its country
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
            for heading, row in enumerate(rows):
                if {"file", "passed", "total"} <= set(_names(row)):
                    return MarkSheet(_with_our_columns(rows, heading), heading, separator)
    except (OSError, LevelError, UnicodeDecodeError, csv.Error):
        pass
    return None


def as_cell(text: str) -> str:
    """An apostrophe stops a formula. Much of Europe starts a new cell at a semicolon, so there too."""
    return re.sub(r'(^|;)(?=[\s"]*+[=+\-@＝＋－＠])', r"\1'", printable(text))


def _record(row: list[str], places: dict[str, int]) -> Row:
    """A spreadsheet saves the name 007 as 7, a long one as 2.02E+13 and 3-1 as a date. The page keeps it."""
    record = {column: row[place] for column, place in places.items()}
    number = _PAGE_OF_A_NUMBER.fullmatch(record["page"])
    return record | {"file": number[1]} if number else record


def _names(heading: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in heading]


def _with_our_columns(rows: list[list[str]], heading: int) -> list[list[str]]:
    missing = [column for column in COLUMNS if column not in _names(rows[heading])]
    width = max(map(len, rows))
    rows[heading] += [""] * (width - len(rows[heading])) + missing
    return [row + [""] * (width + len(missing) - len(row)) for row in rows]
