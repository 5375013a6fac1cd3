"""Reading a zip where it lies: nothing is unpacked to disk, so no name in it can reach a file."""

import io
import re
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from mousegame.formats.files import MAX_BYTES
from mousegame.maze import LevelError
from mousegame.phrases import say

_ENTRY_MARK = b"PK\1\2"
_HAS_PASSWORD, _NAME_IS_UTF8 = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)
_OFFICE_PARTS = {"[Content_Types].xml", "content.xml", "Index/Document.iwa"}


def count_entries(data: bytes) -> int:
    """At least the number of entries, known without building an object for each as ZipFile does."""
    return data.count(_ENTRY_MARK)


class Zip:
    def __init__(self, data: bytes) -> None:
        try:
            self._archive = ZipFile(io.BytesIO(data))  # an open file could not be replaced on Windows
        except _DAMAGE:
            raise LevelError(say("the zip is damaged; make or download it again")) from None
        if _OFFICE_PARTS & set(self._archive.namelist()):
            raise LevelError(say("this is a spreadsheet or document; save the maze as CSV or plain text"))
        self.unpacked_size = sum(entry.file_size for entry in self._archive.infolist())

    def files(self) -> Iterator[tuple[list[str], Callable[[], bytes]]]:
        """For each file, the parts of its path and a function that unpacks it."""
        for entry in self._archive.infolist():
            name = entry.filename
            if not entry.flag_bits & _NAME_IS_UTF8:  # macOS writes UTF-8 without saying so
                name = entry.orig_filename.encode("cp437").decode(errors="replace")
            parts = re.split(r"[/\\]", name)  # PowerShell writes backslashes
            if parts[-1]:
                yield [part for part in parts if part not in ("", ".")], partial(self._unpack, entry)

    def _unpack(self, entry: ZipInfo) -> bytes:
        if entry.file_size > MAX_BYTES:
            raise LevelError(say("the file is larger than the limit of 64 MiB"))
        # zipfile bounds its memory only for these two methods, which are what Windows and macOS use.
        if entry.flag_bits & _HAS_PASSWORD or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise LevelError(say("this file has a password or an unusual compression; zip it again without"))
        try:
            with self._archive.open(entry) as stream:
                return stream.read(entry.file_size + 1)
        except _DAMAGE:
            raise LevelError(say("the zip is damaged; make or download it again")) from None
