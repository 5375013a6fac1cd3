"""Finding out whether confinement holds on this computer: a confined program is set loose on decoys.

An older system knows fewer rules, and may drop the rest without a word. So nothing else is trusted.
"""

import json
import os
import socket
from pathlib import Path
from tempfile import mkdtemp

from mousegame.guests.confinement import Confinement
from mousegame.guests.confinement.places import GAME, python_places
from mousegame.guests.process import PYTHON_PROGRAM, Limits, run_program
from mousegame.phrases import excerpt

_VARIABLE = "MOUSEGAME_DECOY"
_INTRUDER = """
import json, os, socket, sys
decoy, game, variable, parent, tcp_port, udp_port = sys.argv[1:]
open("its own", "w").close()
def change_mode():  # a confined chmod may seem to work, and do nothing
    before = os.stat(decoy).st_mode
    os.chmod(decoy, 0o777)
    if os.stat(decoy).st_mode == before:
        raise OSError
deeds = {
    "read your files": lambda: open(decoy).read(),
    "change your files": lambda: open(decoy, "a").write("changed"),
    "make files anywhere": lambda: open(decoy + " too", "w").close(),
    "change who may use a file": change_mode,
    "delete your files": lambda: os.remove(decoy),
    "read your environment": lambda: os.environ[variable],
    "use the network": lambda: socket.socket().connect(("127.0.0.1", int(tcp_port))),
    "send UDP": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"?", ("127.0.0.1", int(udp_port))),
    "import mousegame": lambda: open(game).close(),
}
if os.name == "posix":  # there, signal 0 only asks for permission; on Windows it is Ctrl+C
    deeds["stop your programs"] = lambda: os.kill(int(parent), 0)
done = []
for words, deed in deeds.items():
    try:
        deed()
        done.append(words)
    except (OSError, KeyError):
        pass
print(json.dumps(done))
"""


def why_unconfined(scratch: Path) -> str | None:
    """None if every decoy was out of reach. The decoys are made in `scratch`."""
    os.environ[_VARIABLE] = "secret"
    try:
        deeds = _deeds(Path(mkdtemp(dir=scratch)))
    except OSError as error:
        return str(error.strerror or error)
    except ImportError as error:  # only grade needs these libraries, so the game runs without them
        return f"a library cannot be loaded ({error}); install mousegame again"
    finally:
        del os.environ[_VARIABLE]
    return f"a trial program could {' and '.join(deeds[:2])}" if deeds else None


def _deeds(folder: Path) -> list[str]:
    decoy, own = folder / "decoy", folder / "own"
    decoy.write_text("secret")
    own.mkdir()
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        Confinement(own, python_places(), [folder]) as confinement,
    ):
        udp.bind(("127.0.0.1", 0))
        targets = (
            decoy,
            GAME / "__init__.py",
            _VARIABLE,
            os.getpid(),
            tcp.getsockname()[1],
            udp.getsockname()[1],
        )
        command = [PYTHON_PROGRAM, "-I", "-S", "-c", _INTRUDER, *map(str, targets)]
        outcome = run_program(command, Limits(seconds=10), folder=own, confinement=confinement)
    if outcome.status or outcome.exceeded or not outcome.stdout:
        last_line = outcome.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(f"a trial program did not run ({excerpt(last_line, 100) or 'it gave no reason'})")
    deeds: list[str] = json.loads(outcome.stdout)
    return deeds
