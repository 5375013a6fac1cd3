"""Adding shapes and words to an SVG document, in inks that a black-and-white printer keeps apart."""

from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, SubElement

BLACK, WALL, RULE, SHADE, PALE, WHITE = "#000", "#444", "#999", "#ccc", "#e6e6e6", "#fff"
_NARROW = 0.6  # ems: a generous width for a letter of any sans-serif font


def add(parent: Element, tag: str, **attributes: str | float) -> Element:
    """`stroke_width=2` writes stroke-width="2"."""
    written = {
        name.replace("_", "-"): value if isinstance(value, str) else f"{value:.6g}"
        for name, value in attributes.items()
    }
    return SubElement(parent, tag, written)


def ems(words: str) -> float:
    """The width of some words, near enough: the font is the reader's own."""
    return sum(1 if east_asian_width(letter) in "WF" else _NARROW for letter in words)


def write(parent: Element, words: str, x: float, y: float, size: float, room: float, **style: str) -> None:
    """One line with its middle at height `y`, shrunk if it is wider than the room."""
    size = min(size, room / max(ems(words), _NARROW))
    add(parent, "text", x=x, y=y + 0.36 * size, font_size=size, **style).text = words
