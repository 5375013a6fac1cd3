"""The script inside mousegame.exe and mousegame-cli.exe."""

import ctypes
import io
import os
import sys
import traceback

LINES_SHOWN = 15
ERROR_ICON, IN_FRONT = 0x10, 0x10000  # MB_ICONERROR and MB_SETFOREGROUND


def run_game() -> int:
    from mousegame.cli import main  # imported here, so that a damaged folder gets a message box too

    return main()


def run_without_console() -> int:
    """Nobody can see standard error, so keep it, and show its end if the game fails."""
    sys.stderr = errors = io.StringIO()
    try:
        status = run_game()
    except Exception:
        traceback.print_exc()
        status = 2
    if status:
        message = "\n".join(errors.getvalue().splitlines()[-LINES_SHOWN:])
        ctypes.windll.user32.MessageBoxW(None, message, "mousegame: error", ERROR_ICON | IN_FRONT)
    return status


if __name__ == "__main__":
    # Solvers and students' programs run in our Python too, and must not be sent to another Python's files.
    os.environ.pop("PYTHONHOME", None)
    os.environ.pop("PYTHONPATH", None)
    os.environ["PYTHONNOUSERSITE"] = "1"
    sys.exit(run_without_console() if sys.executable.lower().endswith("pythonw.exe") else run_game())
