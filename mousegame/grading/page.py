"""A student's page: one HTML file that needs nothing else. It is built as a tree, so all text stays text."""

from base64 import b64encode
from itertools import zip_longest
from xml.etree.ElementTree import Element, SubElement, tostring

from mousegame.grading.answers import MazeAttempt, model_route, right_answer, task
from mousegame.grading.assignment import Assignment
from mousegame.grading.exam import Question
from mousegame.grading.marking import Finding, Mark
from mousegame.grading.tracing import TracedFault, trace_fault
from mousegame.maze import Level, directions
from mousegame.phrases import printable
from mousegame.printing.maze import route_picture

Replay = dict[str, bytes]  # by name: the maze's file, then the route's or the trace's if there is one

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


def write_page(mark: Mark, exam: list[Question], assignment: Assignment, replays: list[Replay]) -> bytes:
    page = Element("html", lang="en")
    head = SubElement(page, "head")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", f"{mark.name}: maze marks")
    SubElement(head, "style").text = _STYLE
    body = SubElement(page, "body")
    _add(body, "h1", mark.name)
    if mark.no_mark:
        _add(body, "p", f"{mark.fault} Your teacher has been told why." if mark.obstacle else str(mark.fault))
    else:
        style = "score wrong" if mark.fault else "score right"
        _add(body, "p", f"{mark.passed} of {mark.total} mazes passed", style)
        _add(body, "p", _task(assignment, exam[0].level), "aside")
    if mark.chosen:
        _add(
            body,
            "p",
            f"You handed in several programs. This is the mark of the best, {mark.chosen}.",
            "aside",
        )
    if mark.refusal:
        advice = f"It may have lost marks only because it could not reach outside its folder: {mark.refusal}."
        _add(body, "p", f"{advice} Ask your teacher to look at it.", "advice")
    if mark.may_want_other_input:
        advice = "It fails nearly every maze, so it may expect another form of input. See what it was given."
        _add(body, "p", advice, "advice")
    if mark.build_log is not None:
        section = _section(body, "Your program does not build")
        advice = (
            "This is what the compiler said. Start with the first error; the others often follow from it."
        )
        _add(section, "p", advice)
        _add_printout(section, mark.build_log)
    for finding, replay in zip(mark.findings, replays, strict=True):
        _add_finding(_section(body, "A likely mistake"), finding, assignment, replay)
    if mark.attempts:
        _add_table(_section(body, "Every maze"), exam, mark.attempts)
    return f"<!doctype html>\n{tostring(page, 'unicode', method='html')}\n".encode()


def _task(assignment: Assignment, level: Level) -> str:
    sentences = ["The task:", task(assignment)]
    if assignment.expect == "dfs":
        sentences.append(f"Try {', '.join(way.word for way in directions(level.order))}, in that order.")
    return " ".join([*sentences, f"Rows and columns count from {level.origin}."])


def _add_finding(section: Element, finding: Finding, assignment: Assignment, replay: Replay) -> None:
    example, level, verdict = finding.example, finding.example.level, finding.example.verdict
    _add(section, "p", finding.advice, "advice")
    cost = "1 maze" if finding.mazes == 1 else f"{finding.mazes} mazes"
    cost = cost if finding.mazes else "no marks"
    _add(section, "p", f"It cost you {cost}. This is the smallest one found that shows it.")
    pair, right = _add(section, "div", "", "pair"), model_route(assignment, level)
    yours, ours = SubElement(pair, "div"), SubElement(pair, "div")
    _add(yours, "h3", "Your answer", "wrong")
    route, fault = (verdict.tiles, verdict.fault_tile) if verdict else (right[:0], None)
    yours.append(route_picture(level, route, "#c8372d", fault))
    _add(yours, "p", example.cause)
    _add_printout(yours, example.answer)
    _add(ours, "h3", "A right answer", "right")
    ours.append(route_picture(level, right[:0] if assignment.wants_every_route else right, "#1d8a4e"))
    _add(ours, "p", "This is one way to print it." if len(right) else "This maze has no route.")
    _add_printout(ours, right_answer(assignment, level))
    if traced := trace_fault(example, assignment):
        _add_trace(section, traced)
    both = " and on standard input" if assignment.stdin is None else ""
    _add(section, "h3", f"What it was given, in {assignment.file}{both}")
    _add_printout(section, assignment.input_text(level))
    if assignment.stdin:
        _add(section, "h3", "What it was given on standard input")
        _add_printout(section, assignment.stdin_text(level))
    if example.errors.strip():
        _add(section, "h3", "Its error messages")
        _add_printout(section, example.errors)
    _add_replay(section, replay, "--trace" if traced else "--route")


def _add_trace(section: Element, traced: TracedFault) -> None:
    _add(section, "h3", "Where your trace goes wrong")
    _add(section, "p", " ".join(traced.verdict.sentences), "advice")
    _add_printout(section, "\n".join(f"{number:>4}  {line}" for number, line in traced.last_lines))


def _add_replay(section: Element, replay: Replay, flag: str) -> None:
    _add(section, "h3", "Watch it step by step")
    links = SubElement(section, "p")
    for name, data in replay.items():
        address = f"data:text/plain;charset=utf-8;base64,{b64encode(data).decode()}"
        SubElement(links, "a", href=address, download=name).text = name
    maze, *route = replay
    _add(section, "pre", " ".join(["mousegame watch", maze, *(f"{flag} {name}" for name in route)]))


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
