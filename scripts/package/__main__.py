"""Build the game for people who have no Python: python -m scripts.package windows -o mousegame.zip

The zip holds a whole Python with the game installed in it, and two small programs that start that Python.
A frozen program (PyInstaller) would leave students' solvers without most of the standard library.
This file needs only the standard library and micromamba; it fetches the rest.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from email import message_from_bytes
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
PYTHON = "3.13"
MOST_BYTES = 100_000_000

# pip judges "only on Windows" by the machine that it runs on, so we must name what tqdm needs there.
WINDOWS_ONLY = ["colorama"]
LINUX_ONLY = ["landlockpy", "seccompy"]  # for the same reason, pip installs these

# pygame-ce holds SDL's libraries but not their licences, so we take the texts from these conda packages.
# From 2.32.50 on, the package named sdl2 is another project, sdl2-compat.
SDL_PACKAGES = ["sdl2<2.32.50", "sdl2_image", "sdl2_mixer", "sdl2_ttf"]

# Patterns under the Python folder, for files that neither the game nor a student's program needs.
LEFT_OUT = [
    # for compiling and debugging C, and conda's own records
    "**/*.pdb", "**/*.lib", "include", "libs", "Library/include", "Library/lib/cmake", "Library/lib/nmake",
    "Library/lib/pkgconfig", "Library/lib/*.sh", "conda-meta", "etc", ".mambarc", "Scripts", "Tools",
    # tools, and second copies of the C runtime that lies beside python.exe
    "Library/bin/*.exe", "Library/bin/api-ms-*", "Library/bin/ucrtbase.dll", "Library/bin/vc*",
    "Library/bin/msvcp*", "Library/bin/concrt*", "Lib/site-packages/bin",
    # the libraries' own tests and manuals, and a note of the folder that the zip was built in
    "Lib/site-packages/*/**/tests", "Lib/site-packages/pygame/docs", "Lib/site-packages/pygame/examples",
    "Lib/site-packages/*.dist-info/direct_url.json", "**/__pycache__",
    # music formats, MIDI and a font, which the game does not use, and which come without their licences
    "Lib/site-packages/pygame/libogg*", "Lib/site-packages/pygame/libopus*",
    "Lib/site-packages/pygame/libxmp*", "Lib/site-packages/pygame/libwavpack*",
    "Lib/site-packages/pygame/portmidi.dll", "Lib/site-packages/pygame/pypm.*",
    "Lib/site-packages/pygame/freesansbold.ttf",
]  # fmt: skip


class BuildError(Exception):
    pass


def main() -> int:
    parser = argparse.ArgumentParser("python -m scripts.package", description=__doc__.splitlines()[0])
    parser.add_argument("system", choices=["windows"])
    parser.add_argument("-o", "--output", metavar="FILE.zip", type=Path, default=Path("mousegame.zip"))
    output = parser.parse_args().output
    try:
        if output.suffix.lower() != ".zip" or not output.parent.is_dir():
            raise BuildError(f"{output}: name a .zip file in a folder that exists")
        with tempfile.TemporaryDirectory(prefix="mousegame-") as work:
            shutil.move(build(Path(work)), output)
    except (BuildError, OSError) as error:
        print(f"cannot build the zip: {error}", file=sys.stderr)
        return 2
    print(f"{output}: {output.stat().st_size / 1e6:.0f} MB")
    return 0


def build(work: Path) -> Path:
    """Returns the zip, which it leaves in the work folder."""
    top = work / "zip"
    files = top / "files"
    python, licences = files / "python", files / "licences"

    tool = fetch_pythons(work / "tools", python)
    install_game(tool, work / "wheel", python / "Lib" / "site-packages")
    collect_licences(python, licences)
    fetch_sdl_licences(work / "sdl", licences)
    for pattern in LEFT_OUT:
        for path in list(python.glob(pattern)):
            remove(path)
    # Compiled now, the game starts quickly even from a read-only folder. Checking by hash, and not by
    # the files' times, is needed because unpacking a zip changes those times.
    run(
        "Compiling",
        *(tool, "-m", "compileall", "-q", "-j", "0", "--invalidation-mode", "checked-hash"),
        *("-s", python, python / "Lib"),
    )
    run("Fetching the launchers", tool, "-m", "pip", "install", "distlib", "pefile", "pygame-ce")
    run("Making the two programs", tool, HERE / "launchers.py", top, licences)
    for name in ("examples", "docs"):
        shutil.copytree(CHECKOUT / name, files / name, ignore=shutil.ignore_patterns("__pycache__"))
    write_for_notepad(top / "README.txt", (HERE / "README.txt").read_text(encoding="utf-8"))
    return pack(top, work / "mousegame.zip")


def fetch_pythons(tools: Path, windows: Path) -> Path:
    """One Python for the zip, and the same version for this machine, which does the building."""
    fetch_from_conda("Python for this machine", tools, f"python={PYTHON}", "pip")
    fetch_from_conda("Python for Windows", windows, "--platform", "win-64", f"python={PYTHON}")
    # On Linux, micromamba puts pip in lib/ and bin/. Windows could not tell lib/ from Lib/.
    for path in list(windows.iterdir()):
        if path.name in ("lib", "bin"):
            remove(path)
    remove(windows / "Lib" / "site-packages")
    return tools / ("python.exe" if sys.platform == "win32" else "bin/python")


def fetch_from_conda(what: str, folder: Path, *arguments: str) -> None:
    micromamba = shutil.which("micromamba")
    if not micromamba:
        raise BuildError("micromamba is missing; install it as https://mamba.readthedocs.io describes")
    create = micromamba, "create", "--yes", "--override-channels", "--channel", "conda-forge"
    run(f"Fetching {what}", *create, "--prefix", folder, *arguments)


def install_game(tool: Path, wheels: Path, site_packages: Path) -> None:
    run("Building the game", tool, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", wheels, CHECKOUT)
    run(
        "Fetching its libraries",
        *(tool, "-m", "pip", "install", "--no-compile", "--target", site_packages),
        *("--platform", "win_amd64", "--only-binary", ":all:", *wheels.glob("*.whl"), *WINDOWS_ONLY),
    )
    for name in LINUX_ONLY:
        for path in list(site_packages.glob(f"{name}*")):
            remove(path)


def copy_conda_licences(installed: Path, licences: Path) -> list[str]:
    """Copy the texts of each conda package in a folder. Returns a line that describes each package."""
    lines = []
    for record in sorted(installed.glob("conda-meta/*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        if package["name"] != "pip":
            lines.append(f"{package['name']} {package['version']}: {package['license']}")
            texts = Path(package["extracted_package_dir"], "info", "licenses")
            if texts.is_dir():  # SQLite is in the public domain, and has none
                shutil.copytree(texts, licences / package["name"])
    return lines


def collect_licences(python: Path, licences: Path) -> None:
    """A folder of licence texts for each package, and a list of them all."""
    lines = copy_conda_licences(python, licences)
    site_packages = python / "Lib" / "site-packages"
    for info in sorted(site_packages.glob("*.dist-info")):
        about = message_from_bytes((info / "METADATA").read_bytes())
        lines.append(f"{about['Name']} {about['Version']}: {about['License-Expression'] or 'see its folder'}")
        installed = [
            line.split(",")[0] for line in (info / "RECORD").read_text(encoding="utf-8").splitlines()
        ]
        names = [name for name in installed if "licen" in name.lower() or name.endswith("GPL.txt")]
        if not names:
            raise BuildError(f"{about['Name']} comes with no licence text")
        for name in names:
            # Folders become part of the name, since Windows limits a whole path to 260 letters.
            flat = "-".join(part for part in Path(name).parts[1:][-2:] if part != "licenses")
            (licences / about["Name"]).mkdir(exist_ok=True)
            shutil.copy(site_packages / name, licences / about["Name"] / flat)

    preface = (HERE / "licences.txt").read_text(encoding="utf-8")
    write_for_notepad(licences / "README.txt", preface + "\n".join(lines) + "\n")


def fetch_sdl_licences(folder: Path, licences: Path) -> None:
    fetch_from_conda("SDL's licences", folder, "--platform", "linux-64", "--no-deps", *SDL_PACKAGES)
    copy_conda_licences(folder, licences)
    if len(list(licences.glob("sdl2*"))) < len(SDL_PACKAGES):
        raise BuildError("one of SDL's packages comes with no licence text")


def pack(top: Path, path: Path) -> Path:
    print("Packing", file=sys.stderr)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(top.rglob("*")):
            if file.is_file():
                archive.write(file, file.relative_to(top))
    if path.stat().st_size >= MOST_BYTES:
        raise BuildError(f"it would be {path.stat().st_size:,} bytes, and the limit is {MOST_BYTES:,}")
    return path


def write_for_notepad(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def run(step: str, *command: str | Path) -> None:
    """Run one step quietly, and show its last words if it fails."""
    print(step, file=sys.stderr)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run(
        command,
        env=environment | {"PYTHONNOUSERSITE": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise BuildError("\n".join([f"“{step}” failed:", *done.stdout.splitlines()[-20:]]))


if __name__ == "__main__":
    raise SystemExit(main())
