"""The whole program under Xvfb, played with real key presses."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

MAIN = Path(__file__).parents[2] / "main.py"
PATIENCE = 60  # seconds; only a hang takes this long


@pytest.fixture
def display(monkeypatch):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        assert not os.environ.get("CI"), "CI must have Xvfb and xdotool"
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        yield
        server.terminate()


def xdotool(*words):
    return subprocess.run(
        ["xdotool", *words], check=True, capture_output=True, text=True, timeout=PATIENCE
    ).stdout


def test_a_race_is_won_with_real_keys(display, home):
    (home / "bend.txt").write_text("M...\n.##.\n.##C\n")
    saved, deadline = home / "progress.json", time.monotonic() + PATIENCE
    with subprocess.Popen([sys.executable, MAIN, "play", "bend.txt", "--difficulty", "easy"]) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--class", ".").split()[0]
            xdotool("windowfocus", "--sync", window)
            while not saved.exists() and game.poll() is None and time.monotonic() < deadline:
                xdotool("key", "r", "keydown", "d", "sleep", "0.2", "keydown", "Down", "sleep", "1.5")
                xdotool("keyup", "d", "keyup", "Down")
        finally:
            game.kill()
    assert len([key for key in json.loads(saved.read_text()) if key.startswith("stars/")]) == 1
