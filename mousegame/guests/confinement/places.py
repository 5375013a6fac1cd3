"""The places that a confined program may read: the system's, and those of its compiler or interpreter."""

import site
import sys
from functools import cache
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

GAME = Path(__file__).parents[2]  # our own package, whose search would earn full marks
# A tool may be installed straight into a folder of the user's, such as ~/.local. So only these parts count.
_PARTS_OF_A_TOOL = (
    "bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "*-linux-gnu*", "*-linux-musl*",
    "*-apple-darwin*", "share/zoneinfo", "share/terminfo", "pyvenv.cfg",
)  # fmt: skip
# A JDK and macOS's Python have more. A teacher's own folders have such names too, but not the file.
_PARTS_BESIDE_A_FILE = {"release": ("release", "conf"), "Python": ("Python", "Resources")}
# Much of /etc is left out, since it holds passwords and keys too.
_SYSTEM = (
    "usr/share", "nix/store", "gnu/store", "dev/zero", "dev/random", "dev/urandom",
    "etc/ld.so.*", "etc/ld-musl-*", "etc/passwd", "etc/group", "etc/nsswitch.conf", "etc/localtime",
    "etc/timezone", "etc/locale.alias", "etc/mime.types", "etc/java*", "etc/python3*", "etc/clang",
    "etc/crypto-policies", "etc/fonts", "etc/matplotlibrc",
    "proc/cpuinfo", "proc/meminfo", "sys/devices/system/cpu",
    # Homebrew, and macOS. The rest of /System leads to the users' folders.
    "home/linuxbrew/.linuxbrew/Cellar", "opt/homebrew/Cellar", "usr/local/Cellar",
    "System/Library", "System/Cryptexes", "System/Volumes/Preboot/Cryptexes", "Library/Apple",
    "Library/Developer", "Library/Frameworks", "Library/Java", "Library/Preferences/com.apple.dt.Xcode.plist",
    "Applications/Xcode*.app", "private/var/db/dyld", "private/var/db/timezone", "private/var/select",
)  # fmt: skip


@cache
def system_places() -> list[Path]:
    tools = [part for prefix in ("/", "/usr", "/usr/local") for part in _parts(Path(prefix))]
    return tools + [place for pattern in _SYSTEM for place in Path("/").glob(pattern)]


def tool_places(program: Path) -> list[Path]:
    """The program and, if it lies in a bin folder, what was installed with it."""
    prefixes = {each.parent.parent for each in (program, program.resolve()) if each.parent.name == "bin"}
    return [program, *(part for prefix in prefixes for part in _parts(prefix))]


@cache
def python_places() -> list[Path]:
    """Our own Python, with its libraries."""
    prefixes = Path(sys.prefix), Path(sys.base_prefix)
    installed = [*map(Path, site.getsitepackages()), *libraries_apart()]
    return [
        *tool_places(Path(sys.executable)),
        *(part for each in prefixes for part in _parts(each)),
        *installed,
    ]


def libraries_apart() -> list[Path]:
    """What Python finds only through the user's environment: `pip install --user`'s folder, and numpy's."""
    numpy = find_spec("numpy")
    assert numpy and numpy.origin
    folders = [Path(site.getusersitepackages())] if site.ENABLE_USER_SITE else []
    folders.append(Path(numpy.origin).parent.parent)
    return [each for each in dict.fromkeys(folders) if each not in map(Path, site.getsitepackages())]


def _parts(prefix: Path) -> list[Path]:
    more = [names for file, names in _PARTS_BESIDE_A_FILE.items() if (prefix / file).is_file()]
    return [part for pattern in chain(_PARTS_OF_A_TOOL, *more) for part in prefix.glob(pattern)]
