"""The manual's examples: its files are saved, its commands are run, and their output must be as printed."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

import mousegame
from mousegame.ui.app import App

CHECKOUT = Path(__file__).parent.parent
PAGES = [*CHECKOUT.glob("README*.md"), *CHECKOUT.glob("docs/*.md")]


def blocks(page):
    """The language, the file name if it has one, and the text of each fenced block."""
    return re.findall(r"(?ms)^```(\w+) ?(\S*)\n(.*?)^```$", page.read_text(encoding="utf-8"))


def save_files(page):
    files = {Path(name): text for _, name, text in blocks(page) if name}
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")
    return list(files)


@pytest.fixture(autouse=True)
def reader(run, monkeypatch, tmp_path):
    """In the project's folder, and closing each window once it has shown a frame."""

    def glance(app):
        app.frame([], 0)
        assert app.ui.written
        while app.scenes:
            app.pop()
        app.window.destroy()

    shutil.copytree(CHECKOUT / "examples", "examples")
    monkeypatch.setattr(App, "run", glance)
    monkeypatch.setenv("MOUSEGAME_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.mark.parametrize(
    "name",
    [str(page.relative_to(CHECKOUT)) for page in PAGES if "```console" in page.read_text(encoding="utf-8")],
)
def test_commands_print_what_the_page_says(run, name):
    save_files(CHECKOUT / name)
    typed = "".join(text for language, _, text in blocks(CHECKOUT / name) if language == "console")
    examples = typed.split("$ mousegame ")[1:]
    assert examples
    for example in examples:
        command, *printed = example.splitlines()
        status, out, err = run(*shlex.split(command))
        assert (status, err) == (command.endswith("homework.txt") and command.startswith("verify"), "")
        assert [line.rstrip() for line in out.splitlines()] == printed


@pytest.mark.parametrize("name", ["README.zh.md", "docs/levels.md", "docs/forms.md"])
def test_every_level_shown_can_be_solved(name):
    assert {mousegame.solve(mousegame.load(path)).found for path in save_files(CHECKOUT / name)} == {True}


def test_the_five_forms_are_one_maze():
    levels = [mousegame.load(path) for path in save_files(CHECKOUT / "docs/forms.md") if "same" in path.name]
    assert (len(levels), len(set(levels))) == (5, 1)


def test_the_python_example():
    result = doctest.testfile(str(CHECKOUT / "docs/commands.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_every_link_leads_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
        ):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                titles = re.findall("(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
                assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
