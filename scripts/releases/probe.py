"""Put trials to one version of the game: probe.py TRIALS.json ANSWERS.json, with that version on the path.

An answer is a table of facts, or {"refused": why}. This file must work with every release.
"""

import io
import json
import os
import sys
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from datetime import date
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pygame

import mousegame
from mousegame.cli import main

RULES = "mousegame.game" if find_spec("mousegame.game") else "mousegame.race"  # the folder has had two names


class WindowOpened(BaseException):
    pass


def stop_at_first_frame(*_):
    raise WindowOpened


def facts(level):
    found = {
        "walls": "/".join("".join(row) for row in np.where(level.walls, "#", ".")),
        "mouse": list(map(int, level.mouse)),
        "cheeses": sorted(list(map(int, tile)) for tile in level.cheeses),
        "mud": np.argwhere(getattr(level, "mud", [])).tolist(),
        "goal": getattr(level, "goal", "first"),
        "crates": getattr(level, "crates", 0),
        "save key": import_module(f"{RULES}.course").fingerprint(level),
    }
    return found | {key: getattr(level, key) for key in ("order", "origin", "name", "author", "hint")}


def level(_):
    return facts(mousegame.load("level.txt"))


def bundled(name):
    (path,) = Path(mousegame.__file__).parents[1].glob(f"levels/*/{name}.txt")
    return facts(mousegame.load(path)) | {"hint": ""}  # a hint may be rewritten


def seed(arguments):
    return facts(mousegame.generate(*arguments))


def endless(code):
    return facts(import_module(f"{RULES}.endless").Round.from_code(code).level())


def daily(day):
    return facts(import_module("mousegame.puzzle.daily").daily(date.fromisoformat(day)).level)


def python(expression):
    names = {name: getattr(mousegame, name) for name in mousegame.__all__}
    return {"value": repr(eval(expression, names))}


def command(words):
    before = {path: path.read_bytes() for path in Path().glob("*.txt")}
    out, err = io.StringIO(), io.StringIO()
    try:
        with redirect_stdout(out), redirect_stderr(err):
            status = main(words)
    except WindowOpened:
        return {"window": "opened"}
    if status > 1:
        return {"refused": err.getvalue().strip().splitlines()[-1]}
    answer = {"status": status, "output": out.getvalue()}
    for path in Path().iterdir():
        if path.suffix != ".txt":
            answer[f"file {path}"] = "is there"  # pictures and pages may change their looks
        elif before.get(path) != path.read_bytes():
            answer[f"file {path}"] = path.read_text(encoding="utf-8")
    answer.pop("file __pycache__", None)
    return answer


def answer(trial):
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as home, chdir(folder):
        os.environ["MOUSEGAME_HOME"] = home
        for name, text in trial["files"].items():
            Path(name).write_bytes(text.encode())
        try:
            return KINDS[trial["kind"]](trial["given"])
        except Exception as error:
            return {"refused": f"{type(error).__name__}: {error}"}


KINDS = {kind.__name__: kind for kind in (level, bundled, seed, endless, daily, python, command)}

if __name__ == "__main__":
    pygame.event.get = stop_at_first_frame
    trials = json.loads(Path(sys.argv[1]).read_bytes())
    Path(sys.argv[2]).write_text(json.dumps([answer(trial) for trial in trials]), encoding="utf-8")
