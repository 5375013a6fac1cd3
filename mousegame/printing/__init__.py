"""A level as an SVG sheet to print in black and white: a maze to solve, a worksheet, or their answers."""

from collections.abc import Callable
from textwrap import wrap
from xml.etree.ElementTree import Element, tostring

from mousegame.maze import Thing, directions, named
from mousegame.phrases import excerpt, say
from mousegame.printing.maze import (
    BLACK,
    WHITE,
    Handout,
    StackStep,
    Trace,
    add,
    draw_maze,
    draw_symbol,
    ems,
    write,
)
from mousegame.printing.table import ROW, draw_table, most_steps

__all__ = ["Handout", "StackStep", "Trace", "write_sheet"]

# In millimetres. The page is as narrow as A4 and as short as Letter, so it fits both without shrinking.
_PAGE, _MARGIN = (210, 279), 13
_TITLE_TYPE, _TYPE, _LINE = 7, 3.6, 5.6
_LEAST_TYPE = 2.9  # a line that would be shrunk below this is broken instead
_NOTE_LINE = 4.4
_THING_NAMES = {Thing.CRATE: say("Crate"), Thing.CRUMB: say("Crumb")}
_NAME_ROOM = 70
_TABLE_LEAST, _TABLE_USUAL = 10 * ROW, 19 * ROW
_ROOMY_TILE = 5  # a worksheet's maze takes room from its table until its tiles are this large


def write_sheet(handout: Handout, translate: Callable[[str], str] = str) -> bytes:
    level = handout.level
    wide = level.cols > level.rows and not handout.trace
    width, height = _PAGE[::-1] if wide else _PAGE
    page = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
    page.attrib |= {"width": f"{width}mm", "height": f"{height}mm", "font-family": "sans-serif"}
    page.attrib |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
    add(page, "title").text = excerpt(level.name, 1000)
    add(page, "style").text = f"@page {{ size: {'landscape' if wide else 'portrait'}; margin: 0 }}"
    add(page, "rect", width=width, height=height, fill=WHITE)

    width, bottom = width - 2 * _MARGIN, height - _MARGIN
    top = _draw_heading(page, handout, width, translate)
    if not (trace := handout.trace):
        answers = _broken([translate(answer) for answer in handout.answers], width)
        top += draw_maze(page, handout, _MARGIN, top, width, bottom - top - _LINE * len(answers) - 3)
        _write_lines(page, answers, top + 3, width)
    else:
        # A worksheet keeps the same room for answers as its key, so that their tables match.
        said, spare = [translate(answer) for answer in handout.answers], len(level.rivals) - 1
        answers = [*said[:spare], " ".join(said[spare:])]
        words_height = (2 + spare) * _LINE + 2
        room = bottom - top - words_height - 3
        room = min(max(room - _TABLE_USUAL, _ROOMY_TILE * level.rows), room - _TABLE_LEAST)
        top += draw_maze(page, handout, _MARGIN, top, width, room) + 3
        table_top = top + words_height
        _write_lines(page, [translate(_instructions(trace, bottom - table_top)), *answers], top, width)
        draw_table(page, trace, level, _MARGIN, table_top, width, bottom - table_top, translate)
    drawn: bytes = tostring(page, encoding="utf-8", xml_declaration=True)
    return drawn


def _instructions(trace: Trace, table_height: float) -> str:
    if len(trace.steps) > (most := most_steps(table_height)):
        return say(
            "Number the tiles in visiting order from 1, and trace the stack for the first {count} steps.",
            count=most - 1,
        )
    return say("Number the tiles in visiting order from 1, and trace the stack. Some rows may stay empty.")


def _draw_heading(page: Element, handout: Handout, width: float, translate: Callable[[str], str]) -> float:
    """The title, the rules and the meaning of the symbols. Returns where they end."""
    level, top = handout.level, _MARGIN + _TITLE_TYPE / 2
    write(
        page, excerpt(level.name, 70), _MARGIN, top, _TITLE_TYPE, width - _NAME_ROOM - 5, font_weight="bold"
    )
    right = _MARGIN + width
    if handout.answers:
        write(page, translate(say("Answer key")), right, top, 5, _NAME_ROOM, text_anchor="end")
    elif handout.trace or handout.is_pencil_puzzle:
        write(page, translate(say("Name:")), right - _NAME_ROOM, top + 1, _TYPE, 12)
        add(page, "path", d=f"M{right - _NAME_ROOM + 13} {top + 3}H{right}", stroke=BLACK, stroke_width=0.2)

    a, b, c, d = (way.word for way in directions(level.order))
    order = say("Direction order {order}: {a}, {b}, {c}, {d}.", order=level.order, a=a, b=b, c=c, d=d)
    rules = _broken([translate(line) for line in (*handout.rules, order)], width)
    top = _write_lines(page, rules, top + 6, width)
    for note in handout.notes:
        write(page, translate(note), _MARGIN, top + _NOTE_LINE / 2, _LEAST_TYPE, width)
        top += _NOTE_LINE

    legend = {"mouse": say("Mouse at {tile}", tile=named(level, level.mouse)), "cheese": say("Cheese")}
    if len(level.cheeses) == 1:
        legend["cheese"] = say("Cheese at {tile}", tile=named(level, level.cheeses[0]))
    if level.has_mud:
        legend["mud"] = say("Mud")
    if handout.is_pencil_puzzle or handout.things:
        legend |= {thing.value: _THING_NAMES[thing] for thing in level.supply}
    left: float = _MARGIN
    for name, words in legend.items():
        draw_symbol(page, name, left, top - (1.8 if name == "mud" else 0), _LINE)
        write(page, translate(words), left + _LINE + 1, top + _LINE / 2, _TYPE, width)
        left += _LINE + 5 + ems(translate(words)) * _TYPE
    return top + _LINE


def _broken(lines: list[str], width: float) -> list[str]:
    parts = []
    for line in lines:
        fits = ems(line) * _LEAST_TYPE <= width
        parts += [line] if fits else wrap(line, int(len(line) * width / (ems(line) * _TYPE)))
    return parts


def _write_lines(page: Element, lines: list[str], top: float, width: float) -> float:
    for line in lines:
        write(page, line, _MARGIN, top + _LINE / 2, _TYPE, width)
        top += _LINE
    return top
