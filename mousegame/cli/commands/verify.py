"""`mousegame verify`: judge another program's output.txt, or the trace of its search."""

import argparse
import json
from pathlib import Path

from mousegame.cli.levels import STDIN, STDIN_NAME, add_level, read_level, read_stdin
from mousegame.cli.status import DONE, FAILED
from mousegame.cli.terminal import show
from mousegame.formats.files import blaming, read_file
from mousegame.maze import Level, LevelError
from mousegame.verify import EXPECTATIONS, Verdict, right_route, verify
from mousegame.verify.faults import FaultKind
from mousegame.verify.route_file import parse_route
from mousegame.verify.trace import TraceVerdict, judge_trace
from mousegame.verify.trace_file import decode_trace


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument(
        "file", metavar="FILE", help="the route, one 'row col' a line; - reads standard input"
    )
    question = parser.add_mutually_exclusive_group()
    add_expect(question)
    question.add_argument(
        "--trace", action="store_true",
        help="FILE holds 'push row col' and 'pop' lines; find the first that is not depth-first search's",
    )  # fmt: skip
    parser.add_argument("--json", action="store_true", help="give the verdict as one line of JSON")


def add_expect(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--expect",
        choices=EXPECTATIONS,
        type=str.lower,
        help="any route (the default), only the depth-first search's own, or one of the fewest steps",
    )


def run(args: argparse.Namespace) -> int:
    if args.level == args.file == STDIN:
        raise LevelError("only one of LEVEL and FILE can be standard input")
    level = read_level(args.level, args).level
    source = STDIN_NAME if args.file == STDIN else args.file
    with blaming(source):
        data = read_stdin() if args.file == STDIN else read_file(Path(args.file))
        printed = decode_trace(data) if args.trace else parse_route(data)
    if isinstance(printed, str):
        return _report_trace(judge_trace(level, printed), source, args.json)
    verdict = verify(level, printed, args.expect or "valid")
    if args.json:
        print(json.dumps(_as_json(level, verdict)))
    else:
        place = source if verdict.line is None else f"{source}:{verdict.line}"
        show(f"{place}: {verdict.sentences[0]}")
        for sentence in verdict.sentences[1:]:
            show(sentence)
    return DONE if verdict.ok else FAILED


def _report_trace(verdict: TraceVerdict, source: str, as_json: bool) -> int:
    first, *rest = verdict.sentences
    if as_json:
        fault, notes = (None, verdict.sentences) if verdict.ok else (first, rest)
        print(
            json.dumps(
                {"ok": verdict.ok, "fault": fault, "kind": verdict.kind, "line": verdict.line, "notes": notes}
            )
        )
    else:
        for line in (f"{source}: {first}", *rest):
            show(line)
    return DONE if verdict.ok else FAILED


def _as_json(level: Level, verdict: Verdict) -> dict[str, object]:
    is_route = verdict.kind in (None, FaultKind.NOT_DFS, FaultKind.NOT_SHORTEST) and len(verdict.tiles)
    shortest = right_route(level, "shortest")
    return {
        "ok": verdict.ok,
        "fault": None if verdict.ok else verdict.sentences[0],
        "kind": verdict.kind,
        "line": verdict.line,
        "length": len(verdict.tiles) - 1 if is_route else None,
        "shortest": len(shortest) - 1 if len(shortest) else None,
        "notes": verdict.sentences[not verdict.ok :],
    }
