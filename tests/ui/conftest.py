import pytest

from autoplay.driver import Driver


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("MOUSEGAME_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "settings.json").write_text('{"version": 1, "language": "en"}')
    return tmp_path


@pytest.fixture
def game(home):
    """Opens the game. A level may be a path, or the text of level.txt."""
    opened = []

    def open_game(screen="menu", level=None, **asked):
        if isinstance(level, str):
            (home / "level.txt").write_text(level, encoding="utf-8")
            level = home / "level.txt"
        opened.append(Driver(screen, level, **asked))
        return opened[-1]

    yield open_game
    for driver in opened:
        driver.close()
