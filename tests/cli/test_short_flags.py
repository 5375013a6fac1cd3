"""A shortened flag that a release accepted keeps its meaning when more flags are added."""

import argparse
from importlib import import_module

import pytest

from mousegame.cli.usage import COMMANDS, RELEASED_FLAGS, parse_command

ARGUMENTS = {
    "menu": "a.txt",
    "verify": "verify a.txt b.txt",
    "generate": "generate --size 5x5",
    "convert": "convert a.txt --to picture",
    "export": "export a.txt -o a.png",
}
VALUES = {
    "--difficulty": "hard",
    "--expect": "dfs",
    "--size": "7x7",
    "--algorithm": "prim",
    "--to": "matrix",
    "--loops": "0.5",
    "--output": "b.png",
}
SWITCHES = "--no-clock --no-rival --draw --json --count --solution --worksheet --bare".split()  # noqa: SIM905


def meaning(line):
    return parse_command(line.split())[1]


def released(command):
    """Each shortened flag that argparse itself takes, given only the flags of some release."""
    parser = argparse.ArgumentParser(exit_on_error=False)
    parser.error = lambda message: parser.exit()
    flags = []
    for added in RELEASED_FLAGS:
        for flag in added.get(command, "").split():
            parser.add_argument(flag, dest="meant", action="store_const", const=flag)
            flags.append(flag)
        for short in {flag[:end] for flag in flags for end in range(3, len(flag) + 1)}:
            try:
                yield short, parser.parse_args([short]).meant
            except (SystemExit, argparse.ArgumentError):
                continue


@pytest.mark.parametrize("command", ["menu", *COMMANDS])
def test_every_released_short_flag_survives_a_new_flag_that_starts_alike(command, monkeypatch):
    module = import_module(f"mousegame.cli.commands.{command}")
    add_arguments, shortened = module.add_arguments, dict(released(command))

    def add_more(parser):
        add_arguments(parser)
        for flag in set(shortened.values()):
            parser.add_argument(f"{flag}-too")

    monkeypatch.setattr(module, "add_arguments", add_more)
    line = ARGUMENTS.get(command, f"{command} a.txt")
    for short, flag in shortened.items():
        value = "" if flag in SWITCHES else VALUES.get(flag, "2")
        if flag != "--version":
            assert meaning(f"{line} {short} {value}") == meaning(f"{line} {flag} {value}") != meaning(line)


def test_examples():
    assert meaning("play a.txt --no").no_clock
    assert meaning("play a.txt --no-r").no_rival
    assert meaning("export a.txt -o a.svg --w=X").wall == "X"
    assert meaning("export a.txt -o a.svg --wo").worksheet
    assert meaning("solve a.txt --w X").wall == "X"
    assert meaning("routes a.txt --l 3").limit == 3
    assert meaning("verify a.txt b.txt --e dfs").expect == "dfs"
    assert meaning("grade a.py --le b.txt") == meaning("grade a.py --levels b.txt")


def test_a_flag_that_was_always_ambiguous_still_is(run):
    status, _, err = run("solve", "teapot", "--or", "1")
    assert (status, "ambiguous" in err) == (2, True)
