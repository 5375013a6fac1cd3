"""The `key: value` lines of a level file, and the flags that stand in for them."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple, TypeVar

from mousegame.formats.cleanup import COMMENT, narrow
from mousegame.formats.legend import parse_legend
from mousegame.formats.numbers import Numbers
from mousegame.formats.symbols import LETTER, SEPARATORS, TRUTH_VALUES, many
from mousegame.maze import DEFAULT_ORDER, Ints, LevelError, Thing, check_order
from mousegame.maze.level import GOALS, MOST_CARRIED, MOST_THINGS, check_goal
from mousegame.maze.rivals import DFS, Rivals, read_rivals
from mousegame.phrases import excerpt, say

Value = TypeVar("Value")

TEXT_KEYS = ("name", "author", "hint")
FLAG_KEYS = ("order", "origin", "mouse", "cheese", "wall", "legend", "name")
KIND_KEYS = ("mud", "goal", "crates", "crumbs", "carry", "rival")
KEYS = tuple(dict.fromkeys(TEXT_KEYS + FLAG_KEYS + KIND_KEYS))

_OTHER_NAMES = dict.fromkeys(["start", "entry", "entrance"], "mouse") | dict.fromkeys(
    ["end", "exit", "finish", "target"], "cheese"
)

# Comments are matched too, so that a line inside one is not taken for a setting.
_SETTING = (
    rf"""(?m)^[^\S\n]*+(?P<quote>"?) *+(?P<key>[^\W\d]\w*+)[^\S\n]*+[:：](?![:：])(?P<value>.*)|{COMMENT}"""
)
_BEFORE_TITLE = many(rf"\s++|# .*+|{COMMENT}")
_TILES = many(r"[ \t,;()\[\]]*+(?<![0-9])-?[0-9]{1,9}(?![0-9])", 1) + r"[ \t,;()\[\]]*+"
_NO_PUNCTUATION = str.maketrans("()[]", "    ")
_PLAIN_LIST = str.maketrans("\t", ",", "()[]\"'")  # a spreadsheet may put a tab between two cards


class Setting(NamedTuple):
    key: str
    value: str
    line: int | None = None  # None for a flag

    def error(self, cause: str, kind: type[LevelError] = LevelError) -> LevelError:
        if self.line is None:
            cause = say("--{key}: {cause}", key=self.key, cause=cause)
        return kind(cause, self.line)

    def tiles(self, origin: int) -> Ints:
        if re.fullmatch(_TILES, self.value):
            numbers = Numbers(self.value.translate(_NO_PUNCTUATION)).values
            if len(numbers) % 2 == 0:
                return numbers.reshape(-1, 2) - origin
        raise self.error(
            say(
                "{key} needs a row and a column, as in 3,4, not “{value}”",
                key=self.key, value=excerpt(self.value),
            )
        )  # fmt: skip


class Settings(dict[str, Setting]):
    def text(self, key: str) -> str:
        return self[key].value if key in self else ""

    def _read(self, key: str, read: Callable[[str], Value], default: Value) -> Value:
        """If the value cannot be read, its line or its flag gets the blame."""
        try:
            return read(self[key].value) if key in self else default
        except LevelError as error:
            raise self[key].error(error.cause) from None

    @property
    def order(self) -> str:
        return self._read("order", lambda text: check_order(re.sub(r"[\s,;]", "", text)), DEFAULT_ORDER)

    @property
    def origin(self) -> int:
        value = self["origin"].value if "origin" in self else "1"
        if value not in ("0", "1"):
            raise self["origin"].error(say("origin must be 0 or 1, not “{value}”", value=excerpt(value)))
        return int(value)

    @property
    def goal(self) -> str:
        return self._read("goal", check_goal, GOALS[0])

    @property
    def crates(self) -> int:
        return self._count("crates", MOST_THINGS)

    @property
    def crumbs(self) -> int:
        return self._count("crumbs", MOST_THINGS)

    @property
    def carry(self) -> int:
        return self._count("carry", MOST_CARRIED)

    @property
    def carried(self) -> Thing:
        return Thing.CRUMB if "crumb" in self.text("carry").lower() else Thing.CRATE

    def _count(self, key: str, most: int) -> int:
        """A number from 1 to `most`, perhaps with what it counts after it; or 0 if the setting is absent."""
        if key not in self:
            return 0
        things, value = "crates?|crumbs?" if key == "carry" else f"{key}?", self[key].value
        if number := re.fullmatch(rf"0*([1-{most}])[\s,;]*(?:{things})?", value.lower()):
            return int(number[1])
        cause = say("{key} must be 1 to {most}, not “{value}”", key=key, most=most, value=excerpt(value))
        if key == "carry":
            cause = say("{cause}; write “carry: 2” for crates, or “carry: 2 crumbs”", cause=cause)
        raise self[key].error(cause)

    @property
    def rival(self) -> Rivals:
        return self._read("rival", lambda text: read_rivals(text.translate(_PLAIN_LIST).rstrip(".")), (DFS,))

    @property
    def cheese_is_border(self) -> bool:
        return self.text("cheese").lower() == "border"

    @property
    def wall(self) -> str:
        if "legend" in self:
            return ""
        symbols = re.sub(r"[\s,;'\"]", "", self.text("wall"))
        if "wall" in self and not symbols:
            raise self["wall"].error(say("wall needs the symbols that are wall, as in “wall: 1”"))
        return TRUTH_VALUES.get(symbols, symbols)

    @cached_property
    def legend(self) -> dict[str, str]:
        """The role of each symbol that it names. It is empty if there is no legend."""
        return self._read("legend", parse_legend, {})

    @property
    def named_symbols(self) -> str:
        """The characters that the author has said are tiles, whatever else they might look like."""
        return "".join(symbol for symbol in self.legend if len(symbol) == 1) or self.wall

    @property
    def says_it_is_a_grid(self) -> bool:
        return bool(self.wall or self.legend)


def take_settings(text: str, flags: Mapping[str, str]) -> tuple[Settings, str]:
    """The settings, flags winning over the file, and the text with their lines left blank."""
    settings = Settings()
    start, stop = _lines_with_colons(text)
    title_start = start_of_title(text)
    line, counted = 1, 0
    kept, kept_from = [], 0
    for match in re.compile(_SETTING).finditer(text, start, stop):
        if match["key"] is None:
            continue
        line, counted = line + text.count("\n", counted, match.start()), match.start()
        key = narrow(match["key"]).lower()
        if match.start() <= title_start and is_title(narrow(match["key"]), match["value"]):
            continue
        if key not in KEYS:
            raise LevelError(_unknown(key), line)
        value = _plain(key, _unquoted(match["value"]) if match["quote"] else match["value"])
        if key in settings and settings[key].value != value:
            raise LevelError(
                say("{key} is also set on line {line}; keep one", key=key, line=settings[key].line), line
            )
        settings[key] = Setting(key, value, line)
        kept.append(text[kept_from : match.start()])
        kept_from = match.end()
    rest = "".join([*kept, text[kept_from:]])

    if delimiters := "".join(mark for mark in ",;" if mark in rest):  # a spreadsheet pads every line
        for key in settings.keys() & TEXT_KEYS:
            settings[key] = settings[key]._replace(value=settings[key].value.strip(delimiters))
    return with_flags(settings, flags), rest


def with_flags(settings: Settings, flags: Mapping[str, str]) -> Settings:
    """A flag wins over the file's line, and --wall over the file's legend too."""
    kept = {key: setting for key, setting in settings.items() if key != "legend" or "wall" not in flags}
    return Settings(kept | {key: Setting(key, _plain(key, value)) for key, value in flags.items()})


def start_of_title(text: str) -> int:
    """Only blank lines and comments may stand above a title."""
    return next(re.finditer(_BEFORE_TITLE, text)).end()


def is_title(key: str, value: str) -> bool:
    """On top, `Level 2: the cellar` is a title. So is `Goal: cheese`, with its capital and no goal."""
    return key.lower() not in KEYS or (key[:1].isupper() and bool(_why_no_setting(key.lower(), value)))


def _why_no_setting(key: str, typed: str) -> str:
    """Nothing for a value that can be read. Nor for numbers alone, which are a setting with a fault."""
    value = _plain(key, typed)
    if key not in (*KIND_KEYS, "legend") or re.fullmatch(
        r"(?i)[\W_]*+\d[\W\d_]*+(?:crumbs?|crates?)?", value
    ):
        return ""
    alone = Settings({key: Setting(key, value, line=1)})
    try:
        _ = alone[key].tiles(0) if key == "mud" else getattr(alone, key)
    except LevelError as error:
        return error.cause
    return ""


def _lines_with_colons(text: str) -> tuple[int, int]:
    """The stretch that may hold settings or hide them in a comment. It spares a search of the maze."""
    firsts = [place for mark in ":：/" if (place := text.find(mark)) >= 0]
    last = max(text.rfind(":"), text.rfind("："))
    if last < 0:
        return 0, 0
    stop = text.find("\n", last)
    return text.rfind("\n", 0, min(firsts)) + 1, len(text) if stop < 0 else stop


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes a cell that holds a comma, as in "mouse: 1,1". Some quote every cell."""
    return re.sub(r'"([,;\t])"', r"\1", cell).rstrip(SEPARATORS).removesuffix('"').replace('""', '"')


def _unwrapped(value: str) -> str:
    """Without quotes round the whole, as when a flag is copied into a file."""
    whole = re.fullmatch(r"""\s*+(["'])([^"']*=[^"']*)\1[\s,;]*+""", value)
    return whole[2] if whole else value


def _plain(key: str, value: str) -> str:
    """Text stays as it was typed. Any other value loses its comment, quotes and trailing commas."""
    if key in TEXT_KEYS:
        return value.strip()
    if key == "legend":  # any mark may be one of its symbols
        comment = rf"(?<![^\s,;])(?://|/\*|# *+{LETTER}{{2}})"
        return re.split(comment, _unwrapped(narrow(value)), maxsplit=1)[0].strip()
    comment = rf"//|/\*|\s# *+{LETTER}{{2}}" if key == "wall" else r"//|/\*|#"
    return re.split(comment, narrow(value), maxsplit=1)[0].strip().strip(SEPARATORS + "\"'")


def note_mistyped_setting(title: str, notes: list[str]) -> None:
    """On the first line, `oder: RDUL` and `Goal: all` are titles, and would be lost without a word."""
    key, colon, value = title.partition(":")
    if colon and (cause := _why_no_setting(key.strip().lower(), value)):
        notes.append(say("“{title}” was read as a title, since {cause}", title=excerpt(title), cause=cause))
    elif (word := re.match(r"\w++(?= *+[:=])", title)) and (meant := _nearest_key(word[0])):
        notes.append(
            say("“{title}” was read as a title; did you mean “{meant}:”?", title=excerpt(title), meant=meant)
        )


def _nearest_key(word: str) -> str | None:
    from difflib import get_close_matches  # slow to import, and only a typo needs it

    word = word[:40].lower()
    return _OTHER_NAMES.get(word) or next(iter(get_close_matches(word, KEYS, cutoff=0.7)), None)


def _unknown(key: str) -> str:
    if meant := _nearest_key(key):
        return say("unknown setting “{key}”; did you mean “{meant}”?", key=excerpt(key), meant=meant)
    return say("unknown setting “{key}”; the settings are {keys}", key=excerpt(key), keys=", ".join(KEYS))
