"""A folder to play in, with no screen and no sound, so that the user's own saves are left alone."""

import os
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch


@contextmanager
def sandbox() -> Iterator[Path]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as name, chdir(name):
        folder = Path.cwd()
        (folder / "settings.json").write_text('{"version": 1, "language": "en"}')
        with patch.dict(
            os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MOUSEGAME_HOME=str(folder)
        ):
            yield folder
