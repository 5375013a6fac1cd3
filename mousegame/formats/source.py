"""A file on its way to being a level. Each view of it is worked out when a form first asks."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property

from mousegame.formats.cleanup import decode, without_code, without_remarks
from mousegame.formats.pasted_code import without_declaration
from mousegame.formats.rows import rows_of, top_rows
from mousegame.formats.settings import Settings, take_settings
from mousegame.formats.symbols import LETTER
from mousegame.formats.title import name_in, take_title
from mousegame.maze import LevelError
from mousegame.phrases import say


class Source:
    """No view has fewer lines than the file, so an error can always name the line that the author sees."""

    def __init__(self, data: bytes, flags: Mapping[str, str]) -> None:
        self.data, self._flags = data, flags
        self.title = ""  # set by the view that takes it off
        self.notes: list[str] = []

    @property
    def settings(self) -> Settings:
        return self._parted[0]

    @cached_property
    def text(self) -> str:
        """The maze alone: no settings, comments, title, declaration, brackets or quotes."""
        self.title, text = take_title(without_declaration(self._plain), self.settings.wall, self.notes)
        text = without_code(text)
        if not any(rows_of(text)):
            raise LevelError(say("the file is empty, or has no maze; draw one with # . M and C"))
        return text

    def text_if(self, fits: Callable[[str], object]) -> str:
        """For a form whose own first line would pass for a title: the text that fits it, or ""."""
        if fits(self._plain):
            return self._plain
        for first in top_rows(self._plain, 1):
            if re.search(LETTER * 2, first) and fits(rest := self._plain.replace(first, "", 1)):
                self.title = name_in(first)
                return rest
        return ""

    @cached_property
    def lines(self) -> list[str]:
        """As they were typed."""
        return decode(self.data).removesuffix("\n").split("\n")

    @cached_property
    def _parted(self) -> tuple[Settings, str]:
        is_picture = self.data.startswith(b"\x89")  # no UTF-8 text starts so
        return take_settings("" if is_picture else decode(self.data), self._flags)

    @cached_property
    def _plain(self) -> str:
        return without_remarks(self._parted[1], self.settings.wall)
