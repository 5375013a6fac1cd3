"""Files that are no levels, called what they are."""

import re

from mousegame.formats.draft import Draft
from mousegame.formats.form import Form
from mousegame.formats.source import Source
from mousegame.maze import LevelError
from mousegame.phrases import say

_START = rb"(?:\xef\xbb\xbf)?\s*+"
_OFFICE = rb"PK\x03\x04.{26}(?:\[Content_Types\]|_rels/|docProps/|xl/|mimetype)|\xd0\xcf\x11\xe0"
_JSON_OBJECT = _START + rb'(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:'
_XML = _START + rb"(?:<\?xml[^>]*+>\s*+)?(?:<!--.{0,999}?-->\s*+)?"


def _tiled(kind: str) -> str:
    return say(
        "this is a Tiled map in {kind}; export it from Tiled as CSV, and say with --legend "
        "which tile numbers are wall",
        kind=kind,
    )


def _picture(kind: str) -> str:
    return say("this is a {kind} picture; only a sharp PNG, BMP or GIF can be read", kind=kind)


_KINDS = {
    _OFFICE + rb"|%PDF-|\{\\rtf": say(
        "this is a spreadsheet or document; save the maze as CSV or plain text"
    ),
    rb"PK(?:\x03\x04|\x05\x06)": say(
        "this is a zip; play or check it as a pack, or unpack it and name one level"
    ),
    _JSON_OBJECT + rb'.{0,999999}?"(?:tiledversion|tilelayer)"': _tiled("JSON"),
    _JSON_OBJECT: say(
        "this is a JSON object, and only a list of rows can be read, as in [[0, 1], [0, 0]]; "
        "copy its list into a file of its own"
    ),
    _XML + rb"<(?:svg|!DOCTYPE svg)": say("this is an SVG picture; only a sharp PNG, BMP or GIF can be read"),
    _XML + rb"(?:<!DOCTYPE map[^>]*+>\s*+)?<map\s": _tiled("XML"),
    _START + rb"<(?:\?xml|!--|!DOCTYPE|[A-Za-z][\w:.-]++(?:>\s*+<|\s++[\w:-]++=))": say(
        "this is an XML or HTML file; copy only the rows of the maze into a text file"
    ),
    rb"\xff\xd8\xff": _picture("JPEG"),
    rb"RIFF.{4}WEBP": _picture("WebP"),
    rb"II\*\0|MM\0\*": _picture("TIFF"),
}


def _cause(data: bytes) -> str | None:
    if re.match(rb"[0-9#]", data):  # most levels: they are spared the compiling of every signature
        return None
    return next((cause for signature, cause in _KINDS.items() if re.match(signature, data, re.DOTALL)), None)


def recognise(source: Source) -> bool:
    return bool(_cause(source.data))


def read(source: Source) -> Draft:
    raise LevelError(_cause(source.data) or "")


FORM = Form("no level", recognise, read, is_text=False, takes_settings=False)
