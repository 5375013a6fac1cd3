"""Make mousegame.exe and mousegame-cli.exe. The build runs this with a Python that has the three libraries.

Each is what pip makes for a command: distlib's launcher, then a line that names a Python, then a zip
that holds the script to run.
"""

import io
import shutil
import struct
import sys
import zipfile
from importlib import metadata, resources
from pathlib import Path

import pefile
import pygame

HERE = Path(__file__).resolve().parent
ICON = HERE.parents[1] / "assets" / "sprites" / "cheese.svg"
ICON_SIZES = 16, 32, 48, 96
PROGRAMS = {"mousegame.exe": ("w64.exe", "pythonw.exe"), "mousegame-cli.exe": ("t64.exe", "python.exe")}


def main(top: Path, licences: Path) -> None:
    for name, (launcher, python) in PROGRAMS.items():
        program = with_our_icon(resources.files("distlib").joinpath(launcher).read_bytes())
        # -I keeps out the packages and settings of any other Python on the player's machine.
        first_line = f"#!<launcher_dir>\\files\\python\\{python} -I\n"
        script = io.BytesIO()
        with zipfile.ZipFile(script, "w") as archive:
            archive.write(HERE / "start.py", "__main__.py")
        (top / name).write_bytes(program + first_line.encode() + script.getvalue())
    (licences / "distlib").mkdir()
    for file in metadata.files("distlib") or ():
        if file.name.startswith("LICENSE"):
            shutil.copy(str(file.locate()), licences / "distlib")


def with_our_icon(launcher: bytes) -> bytes:
    """Write our pictures over those of the launcher's icon. Nothing else in the file has to move."""
    program = pefile.PE(data=launcher)
    kinds = {kind.id: kind.directory.entries for kind in program.DIRECTORY_ENTRY_RESOURCE.entries}
    icons, (group,) = kinds[pefile.RESOURCE_TYPE["RT_ICON"]], kinds[pefile.RESOURCE_TYPE["RT_GROUP_ICON"]]
    places = [entry.directory.entries[0].data.struct for entry in icons]
    address, end = places[0].OffsetToData, places[-1].OffsetToData + places[-1].Size

    contents = struct.pack("<HHH", 0, 1, len(ICON_SIZES))  # the icon's table of its pictures
    for size, icon, place in zip(ICON_SIZES, icons, places, strict=False):
        picture = io.BytesIO()
        pygame.image.save(pygame.image.load_sized_svg(ICON, (size, size)), picture, "png")
        place.OffsetToData, place.Size = address, len(picture.getvalue())
        if address + place.Size > end:
            sys.exit("the icon's pictures do not fit in the launcher; make ICON_SIZES smaller")
        program.set_bytes_at_rva(address, picture.getvalue())
        contents += struct.pack("<BBBBHHIH", size, size, 0, 0, 1, 32, place.Size, icon.id)
        address += place.Size + -place.Size % 8  # each starts at a multiple of 8
    table = group.directory.entries[0].data.struct
    program.set_bytes_at_rva(table.OffsetToData, contents)
    table.Size = len(contents)
    return bytes(program.write())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
