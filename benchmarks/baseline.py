"""An earlier release of the game, to be measured beside this one. It needs git and the project's history."""

import io
import os
import subprocess
import zipfile
from pathlib import Path

from benchmarks.measure import CHECKOUT

COMMIT = "ff0b032"  # the last that drew every frame whole


def unpack(folder: Path) -> Path:
    archive = subprocess.run(
        ["git", "archive", "--format=zip", COMMIT], cwd=CHECKOUT, capture_output=True, check=True
    )
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder / COMMIT)
    return folder / COMMIT


def importing_from(checkout: Path) -> dict[str, str]:
    """An environment in which `import mousegame` finds that checkout's."""
    return os.environ | {"PYTHONPATH": str(checkout), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
