"""A student's page: one HTML file that needs nothing else. It is built as a tree, so all text stays text."""

from base64 import b64encode
from itertools import zip_longest
from xml.etree.ElementTree import Element, SubElement, tostring

from mousegame.grading.attempts import MazeAttempt
from mousegame.grading.exam import Question, input_text
from mousegame.grading.marking import Finding, Mark
from mousegame.maze import directions
from mousegame.phrases import printable
from mousegame.printing.maze import route_picture
from mousegame.verify import right_route

Replay = dict[str, bytes]  # by name: the maze's file, then the route's if there is one

_MOST_LINES, _MOST_COLUMNS = 40, 200  # of anything that a program printed
_STYLE = """
body { font: 17px/1.5 system-ui, sans-serif; color: #2b2118; background: #fbf6ec; max-width: 52rem;
       margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin-bottom: 0 } h2 { font-size: 1.2rem; margin: 0 } h3 { font-size: 1rem; margin: 1rem 0 .3rem }
section { background: white; border: 1px solid #e4d8c2; border-radius: .7rem; padding: 1.2rem;
          margin: 1.2rem 0 }
.score { font-size: 1.4rem; font-weight: 600; margin: 0 } .right { color: #1d7a46 } .wrong { color: #b93226 }
.advice { font-size: 1.1rem; border-left: .25rem solid #e9a820; padding-left: .8rem }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); gap: 0 1.5rem }
svg { max-width: 100%; height: auto } .aside { color: #6d6052 }
.walls { fill: #4a3b2c } .grid { stroke: #dccfb6 } .cheese { fill: #ffd04d } .mouse { fill: #e3e0dc }
pre { background: #f5efe2; border-radius: .4rem; padding: .6rem; margin: 0; font-size: .9rem;
      white-space: pre-wrap }
table { border-collapse: collapse; width: 100%; font-size: .95rem; margin-top: .5rem;
        overflow-wrap: break-word }
td { border-top: 1px solid #eee4d2; padding: .25rem .5rem .25rem 0; vertical-align: top }
td:last-child { overflow-wrap: anywhere }
a { color: #1f5fa8; margin-right: 1rem }
"""


def write_page(mark: Mark, exam: list[Question], expect: str, replays: list[Replay]) -> bytes:
    page = Element("html", lang="en")
    head = SubElement(page, "head")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", f"{mark.name}: maze marks")
    SubElement(head, "style").text = _STYLE
    body = SubElement(page, "body")
    _add(body, "h1", mark.name)
    if mark.obstacle:
        _add(body, "p", f"{mark.fault} Your teacher has been told why.")
    else:
        _add(
            body,
            "p",
            f"{mark.passed} of {mark.total} mazes passed",
            f"score {'wrong' if mark.fault else 'right'}",
        )
        _add(body, "p", _task(exam[0], expect), "aside")
    if mark.build_log is not None:
        section = _section(body, "Your program does not build")
        _add(
            section,
            "p",
            "This is what the compiler said. Start with the first error; the others often follow from it.",
        )
        _add_printout(section, mark.build_log)
    for finding, replay in zip(mark.findings, replays, strict=True):
        _add_finding(_section(body, "A likely mistake"), finding, expect, replay)
    if mark.attempts:
        _add_table(_section(body, "Every maze"), exam, mark.attempts)
    return f"<!doctype html>\n{tostring(page, 'unicode', method='html')}\n".encode()


def _task(question: Question, expect: str) -> str:
    order = ", ".join(direction.word for direction in directions(question.level.order))
    route = {
        "valid": "any route",
        "dfs": f"the depth-first route, trying {order},",
        "shortest": "a shortest route",
    }
    counting = f"Rows and columns count from {question.level.origin}."
    return f"The task: {route[expect]} from the mouse to the cheese. {counting}"


def _add_finding(section: Element, finding: Finding, expect: str, replay: Replay) -> None:
    example, level, right = finding.example, finding.example.level, right_route(finding.example.level, expect)
    _add(section, "p", finding.advice, "advice")
    cost = "1 maze" if finding.mazes == 1 else f"{finding.mazes} mazes"
    _add(section, "p", f"It cost you {cost}. This is the smallest one found that shows it.")
    pair = _add(section, "div", "", "pair")
    yours, ours = SubElement(pair, "div"), SubElement(pair, "div")
    _add(yours, "h3", "Your route", "wrong")
    verdict = example.verdict
    yours.append(
        route_picture(
            level, verdict.tiles if verdict else right[:0], "#c8372d", verdict.fault_tile if verdict else None
        )
    )
    _add(yours, "p", example.cause)
    _add(ours, "h3", "The right route" if expect == "dfs" else "A right route", "right")
    ours.append(route_picture(level, right, "#1d8a4e"))
    tiles = [f"({level.label(tile).replace(' ', ',')})" for tile in right[:_MOST_LINES].tolist()] + [
        "..."
    ] * (len(right) > _MOST_LINES)
    _add(ours, "p", " → ".join(tiles) or "There is none: the right answer is an empty file, or “No path”.")

    pair = _add(section, "div", "", "pair")
    for title, text in (
        ("input.txt", input_text(level)),
        ("What it answered", example.answer.decode(errors="replace")),
    ):
        _add(column := SubElement(pair, "div"), "h3", title)
        _add_printout(column, text)
    if example.errors.strip():
        _add(section, "h3", "Its error messages")
        _add_printout(section, example.errors)
    _add_replay(section, replay)


def _add_replay(section: Element, replay: Replay) -> None:
    _add(section, "h3", "Watch it step by step")
    links = SubElement(section, "p")
    for name, data in replay.items():
        address = f"data:text/plain;charset=utf-8;base64,{b64encode(data).decode()}"
        SubElement(links, "a", href=address, download=name).text = name
    maze, *route = replay
    _add(section, "pre", " ".join(["mousegame watch", maze, *(f"--route {name}" for name in route)]))


def _add_table(section: Element, exam: list[Question], attempts: list[MazeAttempt]) -> None:
    table = SubElement(section, "table")
    for question, attempt in zip_longest(exam, attempts):
        row, passed = SubElement(table, "tr"), attempt and not attempt.symptom
        _add(row, "td", "✓" if passed else "✗", "right" if passed else "wrong")
        _add(row, "td", question.title)
        _add(row, "td", f"{question.level.rows}×{question.level.cols}", "aside")
        _add(row, "td", "" if passed else attempt.cause if attempt else "Not run, after so many timeouts.")


def _section(body: Element, title: str) -> Element:
    _add(section := SubElement(body, "section"), "h2", title)
    return section


def _add(parent: Element, tag: str, text: str, style: str = "") -> Element:
    element = SubElement(parent, tag, {"class": style} if style else {})
    element.text = printable(text)
    return element


def _add_printout(parent: Element, text: str) -> None:
    lines = text.strip("\r\n").splitlines()
    shown = [
        printable(line[:_MOST_COLUMNS]) + "..." * (len(line) > _MOST_COLUMNS) for line in lines[:_MOST_LINES]
    ]
    if len(lines) > _MOST_LINES:
        shown.append(f"... and {len(lines) - _MOST_LINES:,} more lines")
    SubElement(parent, "pre").text = "\n".join(shown) or "(nothing)"
