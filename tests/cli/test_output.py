"""What the commands write, and where."""

import errno
import io
import sys
from pathlib import Path

import pytest

from mousegame.cli import main

FEAST = "M~C\n.#C\ngoal: most\nname: Supper\n"


@pytest.mark.parametrize(
    ("form", "maze", "left_out"),
    [
        ("picture", "M~C\n.#C\n", "“name: Supper”, “goal: most”"),
        ("matrix", "0 0 0\n0 1 0\n", "“mouse: 1,1”, “cheese: 1,3 2,3”, “mud: 1,2”"),
        ("coordinates", "2 3\n1 1\n1 3\n1\n2 2\n", "“cheese: 1,3 2,3”, “mud: 1,2”, “goal: most”"),
    ],
)
def test_bare_writes_the_maze_alone_and_says_what_it_left_out(run, form, maze, left_out):
    status, out, err = run("convert", "-", "--to", form, "--bare", stdin=FEAST)
    assert (status, out) == (0, maze)
    assert left_out in err


def test_generate_bare(run):
    command = "generate", "--size", "7x7", "--seed", 1, "--to", "matrix"
    whole, bare = run(*command).out, run(*command, "--bare").out
    assert (set(bare), whole.startswith(bare), ":" in whole) == (set("01 \n"), True, True)


def test_a_generated_puzzle_is_proved_by_check(run):
    puzzle = run("generate", "--size", "7x7", "--seed", 1, "--crates", 1).out
    assert "crates: 1\n" in puzzle
    assert '"proved": true' in run("check", "-", "--json", stdin=puzzle).out


@pytest.mark.parametrize("command", ["solve -", "convert - --to picture", "generate --size 5x5"])
def test_a_folder_is_no_file_to_write(run, command):
    status, _, err = run(*command.split(), "-o", "new/", stdin="M.C")
    assert (status, "names a folder" in err, Path("new").exists()) == (2, True, False)


class Stream(io.BytesIO):
    is_terminal = False

    def isatty(self):
        return self.is_terminal


@pytest.mark.parametrize(("is_terminal", "drawing"), [(False, "◇◇◇\n █◇\n"), (True, "...\n #.\n")])
def test_a_drawing_is_utf8_except_on_a_terminal_that_lacks_it(monkeypatch, tmp_path, is_terminal, drawing):
    stream, level = Stream(), tmp_path / "level.txt"
    stream.is_terminal = is_terminal
    level.write_text("M..\n.#C\n")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(stream, "cp1252", newline="\n"))
    assert main(["solve", str(level), "--draw"]) == 0
    assert stream.getvalue() == drawing.encode()


def test_a_pipe_closed_as_windows_reports_it(run, monkeypatch):
    def write(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys.stdout, "write", write)
    status, _, err = run("check", "-", stdin="M.C")
    assert (status, err) == (141, "")


def test_files_and_pipes_get_utf8_whatever_the_code_page(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("张三.txt").write_text("M.C\n", encoding="utf-8")
    out, err = Stream(), Stream()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(out, "cp1252", newline="\r\n"))
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(err, "cp1252", newline="\r\n"))
    main(["check", "张三.txt", "李四.txt"])
    assert "张三.txt" in out.getvalue().decode()
    assert "李四.txt" in err.getvalue().decode()
    assert b"\r" not in out.getvalue()
