"""The game's own words, kept apart from users' text so that only the former is translated."""

import re

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class Phrase(str):
    """English text that remembers its template and values, so the window can say it in another language."""

    template: str
    values: dict[str, object]


def say(template: str, /, **values: object) -> Phrase:
    phrase = Phrase(template.format(**values))
    phrase.template, phrase.values = template, values
    return phrase


def tiles(count: int) -> Phrase:
    return say("1 tile") if count == 1 else say("{count:,} tiles", count=count)


def printable(text: str) -> str:
    """Users' text without the control characters that a terminal, a font or XML would act on."""
    return _CONTROL.sub("\ufffd", text.replace("\t", " "))


def excerpt(text: str, most: int = 30) -> str:
    return printable(text if len(text) <= most else text[:most] + "...")
