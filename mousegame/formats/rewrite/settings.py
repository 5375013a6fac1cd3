"""Changing a file's `key: value` lines, and adding those that it lacks."""

import re
from collections.abc import Mapping

from mousegame.formats.rewrite.source import Source, Span
from mousegame.formats.settings import TEXT_KEYS

_LINE = r"(?P<key>[^:：]*+[:：]\s*+)(?P<value>.*?)(?P<padding>\"?[,;\t]*+)(?P<comment>{comment})"


def set_settings(source: Source, values: Mapping[str, str]) -> None:
    """An empty value takes its line out."""
    for key, span in source.settings:
        if key in values:
            _change(source, span, key, values[key])
    present = {key for key, _ in source.settings}
    if added := [f"{key}: {value}" for key, value in values.items() if value and key not in present]:
        source.add_lines(len(source.text.rstrip("\r\n")), added)


def _change(source: Source, span: Span, key: str, value: str) -> None:
    comment = "" if key in TEXT_KEYS else r"\s*+(?:(?://|/\*|#|／／|＃).*)?"
    line = re.fullmatch(_LINE.format(comment=comment), source.text[span.start : span.stop])
    assert line
    if value:
        is_quoted = '"' in line["key"]  # a spreadsheet's cell
        padding = line["padding"] if is_quoted else line["padding"].lstrip('"')
        value = value.replace('"', '""') if is_quoted else value
        source.replace(span, line["key"] + value + padding + line["comment"])
    elif line["comment"]:
        source.replace(span, line["comment"].lstrip())
    else:
        source.drop_line(source.line_at(span.start))
