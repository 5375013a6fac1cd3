"""The table of commands, and which one a command line asks for.

Each command is a module in commands/. It is imported only when it is used, so that `solve` does not wait
for the window's code to load.
"""

import argparse
from importlib import import_module
from typing import NamedTuple, NoReturn, Protocol, cast

from mousegame import __version__
from mousegame.phrases import excerpt, printable


class Subcommand(Protocol):
    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...
    def run(self, args: argparse.Namespace) -> int: ...


class _Help(NamedTuple):
    summary: str
    example: str


COMMANDS = {
    "play": _Help("race the wind-up mouse", "play input.txt --difficulty hard"),
    "watch": _Help("watch a search, or several side by side", "watch input.txt --solver dfs --solver bfs"),
    "edit": _Help("draw a level", "edit my-level.txt"),
    "workshop": _Help("build a mouse from cards", "workshop examples/challenge.toml --json"),
    "cards": _Help("test a mouse made of cards, or write it as Python", 'cards "new any, thread" --python'),
    "solve": _Help("find a route, in output.txt form", "solve input.txt --order RDUL --draw"),
    "routes": _Help("draw and count all routes", "routes input.txt --limit 3"),
    "verify": _Help("judge a route that another program wrote", "verify input.txt output.txt"),
    "grade": _Help("mark a class of maze programs", "grade submissions --expect dfs -o marks"),
    "check": _Help("report on levels for their author", "check input.txt"),
    "generate": _Help("make a new level", "generate --size 21x31 --algorithm prim --seed 7 -o new.txt"),
    "convert": _Help("write a level in another form", "convert input.txt --to picture"),
    "export": _Help("save a picture, a sheet or an animation", "export input.txt -o maze.svg --solution"),
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str, usage: str | None = None) -> None:
        super().__init__(
            prog, usage, description, epilog, formatter_class=argparse.RawDescriptionHelpFormatter
        )

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parse_command(argv: list[str]) -> tuple[Subcommand, argparse.Namespace]:
    if argv and argv[0] in COMMANDS:
        name, argv = argv[0], argv[1:]
        summary, example = COMMANDS[name]
        parser = _Parser(f"mousegame {name}", f"{summary.capitalize()}.", f"example:\n  mousegame {example}")
    else:
        name, parser = "menu", _main_parser()
        if argv and (meant := _mistyped_command(argv[0])):
            parser.error(f"there is no command or level “{excerpt(argv[0])}”; did you mean “{meant}”?")
    command = cast(Subcommand, import_module(f"mousegame.cli.commands.{name}"))
    command.add_arguments(parser)
    return command, parser.parse_intermixed_args(argv)


def _main_parser() -> _Parser:
    table = "".join(
        f"\n  {name:10}{summary}\n  {'':12}mousegame {example}"
        for name, (summary, example) in COMMANDS.items()
    )
    parser = _Parser(
        "mousegame",
        "Race a wind-up mouse to the cheese, watch it backtrack, and build mazes in text files.\n"
        "With no command, open the menu, or the card of LEVEL.",
        f"commands (each has its own --help):{table}",
        usage="mousegame [LEVEL]\n       mousegame COMMAND ...",
    )
    parser.add_argument("--version", action="version", version=f"mousegame {__version__}")
    return parser


def _mistyped_command(word: str) -> str | None:
    from difflib import get_close_matches

    from mousegame.cli.levels import find_level

    if not word.isalpha() or len(word) > 20 or find_level(word).exists():
        return None
    return next(iter(get_close_matches(word.lower(), COMMANDS, cutoff=0.7)), None)
