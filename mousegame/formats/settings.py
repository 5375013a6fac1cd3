"""The `key: value` lines of a level file, and the flags that stand in for them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from mousegame.formats.cleanup import narrow
from mousegame.maze import DEFAULT_ORDER, LevelError, Tile, check_order
from mousegame.phrases import excerpt, say

TEXT_KEYS = ("name", "author", "hint")
FLAG_KEYS = ("order", "origin", "mouse", "cheese", "wall")
KEYS = TEXT_KEYS + FLAG_KEYS

_SETTING = re.compile(r"^[ \t\u3000\xa0]*+([^\W\d]\w*+)[ \t]*+[:：](.*)", re.MULTILINE)
_BEFORE_TITLE = re.compile(r"(?:\s++|//.*+)*+")
_TILES = re.compile(r"(?:[\s,;()\[\]]*+-?[0-9]{1,9}(?![0-9]))++[\s,;()\[\]]*")


@dataclass(frozen=True)
class Setting:
    key: str
    value: str
    line: int | None = None  # None for a flag

    def error(self, cause: str) -> LevelError:
        if self.line is None:
            cause = say("--{key}: {cause}", key=self.key, cause=cause)
        return LevelError(cause, self.line)

    def tiles(self, origin: int) -> list[Tile]:
        numbers = re.findall(r"-?\d+", self.value)
        if not _TILES.fullmatch(self.value) or len(numbers) % 2:
            raise self.error(
                say("{key} needs a row and a column, as in 3,4, not “{value}”", **self._quoted())
            )
        counted = [int(number) - origin for number in numbers]
        return list(zip(counted[::2], counted[1::2], strict=True))

    def _quoted(self) -> dict[str, str]:
        return {"key": self.key, "value": excerpt(self.value)}


class Settings(dict[str, Setting]):
    def text(self, key: str) -> str:
        return self[key].value if key in self else ""

    @property
    def order(self) -> str:
        if "order" not in self:
            return DEFAULT_ORDER
        try:
            return check_order(re.sub(r"[\s,;]", "", self["order"].value))
        except LevelError as error:
            raise self["order"].error(error.cause) from None

    @property
    def origin(self) -> int:
        value = self["origin"].value.rstrip(",; ") if "origin" in self else "1"
        if value not in ("0", "1"):
            raise self["origin"].error(say("origin must be 0 or 1, not “{value}”", value=excerpt(value)))
        return int(value)

    @property
    def wall(self) -> str:
        symbols = re.sub(r"[\s,;'\"]", "", self.text("wall"))
        if "wall" in self and not symbols:
            raise self["wall"].error(say("wall needs the symbols that are wall, as in “wall: 1”"))
        return symbols


def take_settings(text: str, flags: Mapping[str, str]) -> tuple[Settings, str]:
    """The settings, flags winning over the file, and the text with their lines left blank."""
    settings = Settings()
    title_line = next(_BEFORE_TITLE.finditer(text)).end()
    line, counted = 1, 0

    def take(match: re.Match[str]) -> str:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, match.start()), match.start()
        key, value = narrow(match[1]).lower(), match[2].strip()
        if key not in KEYS:
            if match.start() <= title_line:
                return match[0]
            raise LevelError(_unknown(key), line)
        if key in FLAG_KEYS:
            value = re.split(r"//" if key == "wall" else r"//|#", narrow(value))[0].strip()
        if key in settings and settings[key].value != value:
            raise LevelError(
                say("{key} is also set on line {line}; keep one", key=key, line=settings[key].line), line
            )
        settings[key] = Setting(key, value, line)
        return ""

    rest = _SETTING.sub(take, text) if ":" in text or "：" in text else text
    settings.update({key: Setting(key, narrow(value).strip()) for key, value in flags.items()})
    return settings, rest


def nearest_key(word: str) -> str | None:
    from difflib import get_close_matches  # slow to import, and only a typo needs it

    return next(iter(get_close_matches(word[:40].lower(), KEYS, cutoff=0.7)), None)


def _unknown(key: str) -> str:
    if meant := nearest_key(key):
        return say("unknown setting “{key}”; did you mean “{meant}”?", key=excerpt(key), meant=meant)
    return say("unknown setting “{key}”; the settings are {keys}", key=excerpt(key), keys=", ".join(KEYS))
