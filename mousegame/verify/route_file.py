"""Reading what another program printed: its tiles, and any words that say there is no route."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mousegame.formats.files import blaming, read_file
from mousegame.formats.numbers import Numbers
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say
from mousegame.verify.printed import clean_text
from mousegame.verify.route_passages import Passage, passages
from mousegame.verify.trace_file import without_trace

_ROUTE = r"(?:path(?:way)?|route|road|way|pass(?:age)?|solution|exit|escape|answer)s?\b"
_NOT = (
    r"(?:\bcannot|n't|\b(?:can|doesn|couldn)t|\bnot|\bnever|\bunable to|\bfail(?:s|ed)? to|\bimpossible to)"
)
_OF_OTHERS = r"(?:more|other|further|shorter|better|longer|second)\b"
# Each line is one family: "no path", "path not found", "cannot get out", and so on; then the Chinese ones.
_SENTENCES = [
    rf"\b(?:no|(?:not|isn't)(?: have)? (?:an?|any))[ _-]?(?:(?!{_OF_OTHERS})[a-z]++ ){{0,2}}{_ROUTE}"
    rf"(?! (?:is )?{_OF_OTHERS})",
    rf"(?:{_ROUTE}|\b(?:cheese|goal|target|destination|end)\b)[^.!\n]{{0,40}}?{_NOT}[ _](?:be )?"
    r"(?:found|exist|possible|available|reach)",
    rf"{_NOT} (?:be |able to |possible to )?(?:get (?:out|to|there|through)|go out|escape|exit|reach|solv)",
    rf"{_NOT} (?:find|get|eat|exist) (?:(?!{_OF_OTHERS})[a-z]++ ){{0,2}}(?:{_ROUTE}|cheese)",
    r"\b(?:unreachable|unsolvable|inaccessible|impossible)\b",
    r"(?<![\w.:])0 (?:paths|routes|solutions)\b|[共有到] ?0 ?条|[寻找]路失败",
    r"\b(?:mouse|rat|maze|cheese) is (?:trapped|stuck|sealed|blocked)\b|鼠被困",
    rf"{_ROUTE} (?:found|exists)\W{{1,4}}(?:false|no)\b|\"found\": ?false",
    r"[无無]解|[无無](?:可行|有效)?的?(?:路|通路|出路|出口)|[走出]不[出通到了去]|到不了|不可[达達]|不能?[连連]通|(?:此路|迷[宫宮])不通",
    r"(?:[没沒]有?+|未|不存在|[找吃]不到|[无無]法)"
    r"(?:(?!更|其[他它]|别的)[^\n,.!]|, ?[0-9]){0,24}?(?:路|解|出口|奶酪|通道)",
    r"(?:路径|路徑|路线|通路)(?:不存在|未找到)|(?:[无無]法|不能)(?:到[达達]|抵达|走[出到通]|通[过行]|逃)",
]
_SENTENCE = re.compile("|".join(_SENTENCES))
# These mean "none" only when they stand alone, or after a prompt or a label.
_LONE_WORD = re.compile(
    r"(?m)(?:^|[:=?>])[ \t\"(\[]*+"
    r"(?:-1|no|none|null|false|not possible|not found|not exist|trapped|stuck"
    r"|(?:(?:the )?(?:path|way) (?:is )?)?blocked|dead[ -]?end|(?:the )?(?:stack|queue) (?:is )?empty"
    r"|死路(?:一条)?|死胡同|[栈棧](?:为|已)?空|不通"
    r"|无|没有|[没未]找到|找不到|不存在|(?<=\[)\])"
    r"[ \t.!,;\")\]}]*+$|\b(?:paths|routes|solutions)(?: found)? ?[:=] ?0\s*+$"
)
_FAILURE = re.compile(r"error|exception|fault|abort|exit (?:code|status)|input\.txt|^\S*sh: ", re.MULTILINE)
_LEGEND = re.compile(r"[#*@]|means|legend|表示|代表|: ?[0-9]++\s*+$")  # a key to symbols, or a statistic
_CRASH = re.compile(r"^traceback \(most|^exception in thread|segmentation fault|core dumped", re.MULTILINE)
_LAST = 100_000  # characters; the verdict comes at the end


def denial_line(text: str) -> int | None:
    """The last line that says there is no route, or None.

    It is 0 for a weak sign, such as `-1` or `Dead end`, which counts only if the text has no route.
    """
    tail = text[-_LAST:].lower()
    if _CRASH.search(tail):
        return None
    if sentences := list(_SENTENCE.finditer(tail)):
        start = tail.rfind("\n", 0, sentences[-1].start()) + 1
        if not _LEGEND.search(tail[start:].partition("\n")[0]):
            return text.count("\n") - tail.count("\n", start) + 1
        return 0
    if re.fullmatch(r"[\s,;]*+(?:0|\(?-1[ ,]++-1\)?)?\s*+", tail) or (
        _LONE_WORD.search(tail) and not _FAILURE.search(tail)
    ):
        return 0
    return None


_COMMENT = r"//.*+|# ?+[^\W0-9].*+"
_TILE = r"(?<![0-9])[(\[]?[0-9]{1,9}+(?:[ ,]{1,3}+[0-9]{1,9}+){1,2}[)\]]?"
_BACK_ARROW = r"\s*+<-++\s*+"
_THREE_NUMBERS = r"[0-9][^0-9\n]++[0-9]++[^0-9\n]++[0-9]"


@dataclass(frozen=True)
class RouteFile:
    readings: list[list[Passage]]  # each is the whole file's tiles, read in one way
    denial: int | None  # see `denial_line`
    last_words: str
    text: str  # cleaned, and without its trace

    @property
    def is_utf8(self) -> bool:
        return "\ufffd" not in self.text


def parse_route(data: bytes) -> RouteFile:
    return parse_printed(data.decode("utf-8-sig", "replace"))  # a heading in GBK does the tiles no harm


def parse_printed(text: str, with_tiles: bool = True) -> RouteFile:
    """`with_tiles` is false where the answer is no list, so that its numbers are not read as tiles."""
    text = without_trace(clean_text(text))
    last_words = excerpt(text.rstrip().rpartition("\n")[2].strip(), 60)
    return RouteFile(_readings(text) if with_tiles else [], denial_line(text), last_words, text)


def _readings(text: str) -> list[list[Passage]]:
    if "/" in text or "#" in text:
        text = re.sub(_COMMENT, "", text)
    if "<-" in text:
        text = re.sub(rf"{_TILE}(?:{_BACK_ARROW}{_TILE})+", _turned_round, text)
    readings = []
    if re.fullmatch(r"[0-9 \t\n,;]*+", text):
        numbers = Numbers(text)
        readings.append(_regardless_of_lines(numbers))
        if (numbers.per_line == 2).all():
            return readings
    readings.insert(0, passages(text, numbered=False))
    if re.search(_THREE_NUMBERS, text):
        readings.append(passages(text, numbered=True))
    return readings


def _turned_round(chain: re.Match[str]) -> str:
    """`(1,2)<-(1,1)` becomes `(1,1)->(1,2)`. The line breaks stay where they are."""
    pieces = re.split(f"({_BACK_ARROW})", chain[0])
    pieces[::2] = pieces[::-2]
    return re.sub("<-+", "->", "".join(pieces))


def _regardless_of_lines(numbers: Numbers) -> list[Passage]:
    """As C++ `>>` would read them: in pairs, wherever the lines break."""
    values, lines = numbers.values, numbers.lines
    if len(values) % 2 and numbers.per_line[0] == 1 and len(values) // 2 - values[0] in (0, 1):
        values, lines = values[1:], lines[1:]  # the number of tiles, or the length, printed on top
    if len(values) % 2 == 0:
        return [Passage(values.reshape(-1, 2), lines[::2])] if len(values) else []
    odd = np.flatnonzero(numbers.per_line != 2)
    if len(odd) == 1 and 0 < odd[0] < len(numbers.per_line) - 1:
        cause = say("a number is missing or extra; each tile is a row and a column")
        raise LevelError(cause, int(lines[2 * odd[0]]))
    return []


def read_route(path: Path) -> RouteFile:
    with blaming(str(path)):
        return parse_route(read_file(path))
