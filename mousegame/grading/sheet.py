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


@dataclass
class MarkSheet:
    rows: list[list[str]] = field(default_factory=lambda: [list(COLUMNS)])
    heading: int = 0  # which row names the columns; a title may stand above it
    separator: str = ","

    def records(self) -> list[Row]:
        """Our own cells of each row under the heading."""
        places = self._places()
        return [{column: row[place] for column, place in places.items()} for row in self._body()]

    def put(self, records: list[Row]) -> None:
        """Each replaces our cells in the row with its name, or else gets a new row at the end."""
        places, unused = self._places(), self._body()
        for record in records:
            row = next((row for row in unused if row[places["file"]] == record["file"]), None)
            unused = [other for other in unused if other is not row]  # two names may be printed alike
            if row is None:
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
        names = _names(self.rows[self.heading])
        return {column: names.index(column) for column in COLUMNS}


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


def _names(heading: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in heading]


def _with_our_columns(rows: list[list[str]], heading: int) -> list[list[str]]:
    missing = [column for column in COLUMNS if column not in _names(rows[heading])]
    width = max(map(len, rows))
    rows[heading] += [""] * (width - len(rows[heading])) + missing
    return [row + [""] * (width + len(missing) - len(row)) for row in rows]
