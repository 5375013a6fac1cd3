"""Signs that a program failed only because it was confined.

Only a run without confinement could tell for sure, and that is for the teacher to choose.
"""

import re
from collections.abc import Sequence
from importlib.util import find_spec

from mousegame.grading.answers import MazeAttempt
from mousegame.phrases import excerpt

_REFUSED = re.compile(
    r"Permission denied|Operation not permitted|Function not implemented|AccessDenied|SIGSYS"
    r"|HeadlessException|no \$DISPLAY"
)
_NO_MODULE = re.compile(r"No module named '(\w+)'")
# C says nothing when a file does not open, and many programs catch the error, so the source is read too.
_OUT_OF_REACH = re.compile(r"""(?<=["'])/(?:tmp|var/tmp|proc|dev/shm)\b|\b(?:tmpnam|shm_open|sem_open)\b""")


def sign_of_refusal(source: str, build_log: str, failures: Sequence[MazeAttempt]) -> str | None:
    """A few words, such as “it uses /tmp”."""
    for said in (build_log, *(f"{each.cause}\n{each.errors}\n{each.answer[:1000]}" for each in failures)):
        if refused := _REFUSED.search(said):
            return f"it met “{refused[0]}”"
        missing = _NO_MODULE.search(said)
        if missing and missing[1] != "mousegame" and _is_installed(missing[1]):
            return f"it cannot reach the module {excerpt(missing[1])}"
    if "matplotlib" in source and any(each.symptom == "time" for each in failures):
        return "matplotlib lists the fonts anew on each run, which takes time"
    used = None if build_log else _OUT_OF_REACH.search(source)
    return used and f"it uses {used[0]}"


def _is_installed(module: str) -> bool:
    """For us, who have the teacher's PYTHONPATH. A name without dots is only looked for, never imported."""
    try:
        return find_spec(module) is not None
    except ValueError:  # it is loaded, but was not made from a file
        return False
