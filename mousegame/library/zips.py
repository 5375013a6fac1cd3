"""Reading a zip where it lies: nothing is unpacked to disk, so no name in it can reach a file."""

import io
import re
import struct
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from mousegame.formats.files import MAX_BYTES
from mousegame.maze import LevelError
from mousegame.phrases import say

MOST_ENTRIES = 2_000
MOST_UNPACKED_BYTES = 256 * 2**20
UNREADABLE = "\ufffd"  # stands in a name for bytes that are not in the expected encoding

_UNICODE_NAME = (
    0x7075  # Info-ZIP's extra field: a version, the CRC-32 of the plain name, and the name in UTF-8
)
_ENTRY_MARK = b"PK\1\2"
_HAS_PASSWORD, _NAME_IS_UTF8 = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)
_OFFICE_PARTS = {"[Content_Types].xml", "content.xml", "Index/Document.iwa"}


def check_entries(count: int) -> None:
    if count > MOST_ENTRIES:
        raise LevelError(
            say(
                "the pack holds more than the limit of {most:,} files and folders; split it",
                most=MOST_ENTRIES,
            )
        )


class Zip:
    def __init__(self, data: bytes, encoding: str = "utf-8") -> None:
        """`encoding` is for names that do not state their own. macOS writes UTF-8 without saying so."""
        check_entries(data.count(_ENTRY_MARK))  # before ZipFile builds an object for each
        self._encoding = encoding
        try:
            self._archive = ZipFile(io.BytesIO(data))  # an open file could not be replaced on Windows
        except _DAMAGE:
            raise LevelError(say("the zip is damaged; make or download it again")) from None
        if _OFFICE_PARTS & set(self._archive.namelist()):
            raise LevelError(say("this is a spreadsheet or document; save the maze as CSV or plain text"))
        if sum(entry.file_size for entry in self._archive.infolist()) > MOST_UNPACKED_BYTES:
            raise LevelError(say("the zip unpacks to more than the limit of 256 MiB; split it"))

    def files(self) -> Iterator[tuple[list[str], Callable[[], bytes]]]:
        """For each file, the parts of its path and a function that unpacks it."""
        for entry in self._archive.infolist():
            parts = re.split(r"[/\\]", self._name(entry))  # PowerShell writes backslashes
            if parts[-1]:
                yield [part for part in parts if part not in ("", ".")], partial(self._unpack, entry)

    def folders(self) -> Iterator[list[str]]:
        """The parts of each folder that has an entry of its own, as an empty one does."""
        for entry in self._archive.infolist():
            parts = re.split(r"[/\\]", self._name(entry))
            if not parts[-1]:
                yield [part for part in parts if part not in ("", ".")]

    def _name(self, entry: ZipInfo) -> str:
        if entry.flag_bits & _NAME_IS_UTF8:
            return entry.filename
        plain = entry.orig_filename.encode("cp437")
        # Python 3.12 reads this field by itself, but 3.11 does not.
        header, extra = struct.pack("<BI", 1, zlib.crc32(plain)), entry.extra
        while len(extra) >= 4:
            kind, length = struct.unpack_from("<HH", extra)
            field, extra = extra[4 : 4 + length], extra[4 + length :]
            if kind == _UNICODE_NAME and field.startswith(header) and field != header:
                return field.removeprefix(header).decode(errors="replace")
        return plain.decode(self._encoding, errors="replace")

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
