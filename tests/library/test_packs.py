"""Folders and zips of levels, as `check` reports them."""

import json
import struct
import zipfile
import zlib
from pathlib import Path

import pytest

from mousegame.library import zips

LEVEL = "M..\n.#C\n"
LITTER = [
    ".DS_Store", "._1.txt", "__MACOSX/week/._1.txt", "Thumbs.db", "week/desktop.ini", "~$sheet.csv",
    ".git/config", "README.md",
]  # fmt: skip


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile("pack.zip", "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return "pack.zip"


def in_folder(files):
    for name, text in files.items():
        Path("pack", name).parent.mkdir(parents=True, exist_ok=True)
        Path("pack", name).write_text(text, encoding="utf-8")
    return "pack"


def checked(run, pack, *flags):
    status, out, _ = run("check", pack, "--json", *flags)
    reports = map(json.loads, out.splitlines())
    return status, {Path(report["file"]).as_posix().removeprefix(f"{pack}/"): report for report in reports}


@pytest.mark.parametrize("make", [zipped, in_folder])
def test_levels_come_in_natural_order_without_the_litter(run, make):
    names = ["1.txt", "2.csv", "10", "a.txt", "a 2.txt", "B9.txt", "b10.txt", "week2/z.txt", "week10/关.txt"]
    status, reports = checked(run, make(dict.fromkeys([*reversed(names), *LITTER], LEVEL)))
    assert (status, list(reports)) == (0, names)


@pytest.mark.parametrize("make", [zipped, in_folder])
def test_a_bad_level_spoils_no_other_and_code_is_never_run(run, make):
    code = "open('ran', 'w')\ndef solve(level): pass\n"
    status, reports = checked(run, make({"1.txt": LEVEL + "oder: RDUL", "2.py": code, "3.txt": LEVEL}))
    assert (status, reports["1.txt"]["line"], reports["3.txt"]["shortest"]) == (2, 3, 3)
    assert reports["2.py"]["error"] and not Path("ran").exists()


def test_flags_reach_every_level(run):
    assert checked(run, zipped({"1": "110\n011\n001\n"}), "--wall", "0")[1]["1"]["shortest"] == 4


def test_names_as_other_programs_write_them_and_nothing_is_unpacked(run):
    path = Path(zipped({"../up.txt": LEVEL, "./week\\AAA.txt": LEVEL, "empty/": ""}))
    path.write_bytes(path.read_bytes().replace(b"AAA", "关".encode()))  # UTF-8 without its flag, as on macOS
    assert list(checked(run, "pack.zip")[1]) == ["../up.txt", "week/关.txt"]
    assert (list(Path().iterdir()), Path("../up.txt").exists()) == ([path], False)


def from_chinese_windows(names, with_unicode_names):
    """Each level is as long as its place in `names` plus two steps. Its name is in GBK."""
    with zipfile.ZipFile("pack.zip", "w") as archive:
        for place, name in enumerate(names):
            entry, plain = zipfile.ZipInfo(str(place) * len(name.encode("gbk"))), name.encode("gbk")
            if with_unicode_names:
                field = struct.pack("<BI", 1, zlib.crc32(plain)) + name.encode()
                entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
            archive.writestr(entry, "M." + "." * place + "C")
    data = Path("pack.zip").read_bytes()
    for place, name in enumerate(names):
        data = data.replace(b"%d" % place * len(name.encode("gbk")), name.encode("gbk"))
    Path("pack.zip").write_bytes(data)
    return "pack.zip"


def test_a_unicode_name_beside_a_gbk_one_is_used(run):
    reports = checked(run, from_chinese_windows(["第10关.txt", "第2关.txt"], with_unicode_names=True))[1]
    assert [(name, each["shortest"]) for name, each in reports.items()] == [
        ("第2关.txt", 3),
        ("第10关.txt", 2),
    ]


def test_names_that_cannot_be_read_keep_the_order_of_the_zip(run):
    reports = checked(run, from_chinese_windows(["第一关.txt", "第二关.txt", "第三关.txt"], False))[1]
    assert [(name, each["shortest"]) for name, each in reports.items()] == [("#1", 2), ("#2", 3), ("#3", 4)]


def test_one_damaged_entry_spoils_no_other(run):
    path = Path(zipped({"1": "M....C", "2": LEVEL}, zipfile.ZIP_STORED))
    path.write_bytes(path.read_bytes().replace(b"M....C", b"M..#.C"))
    reports = checked(run, "pack.zip")[1]
    assert ("damaged" in reports["1"]["error"], reports["2"]["solvable"]) == (True, True)


@pytest.mark.parametrize(
    ("make", "files", "cause"),
    [
        (zipped, {}, "no levels"),
        (in_folder, {".DS_Store": ""}, "no levels"),
        (zipped, {"[Content_Types].xml": "", "xl/workbook.xml": ""}, "CSV"),
        (zipped, dict.fromkeys("123456", LEVEL), "limit of 5 files"),
        (in_folder, dict.fromkeys("123456", LEVEL), "limit of 5 files"),
        (zipped, dict.fromkeys("12", LEVEL * 100), "unpacks to more"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused_whole(run, monkeypatch, make, files, cause):
    monkeypatch.setattr(zips, "MOST_ENTRIES", 5)
    monkeypatch.setattr(zips, "MOST_UNPACKED_BYTES", 1000)
    pack = make(files)
    for command in ("check", "play", ""):
        status, out, err = run(*command.split(), pack)
        assert (status, out, err.startswith(f"{pack}: "), cause in err) == (2, "", True, True)


def test_half_a_zip(run):
    path = Path(zipped({"1": LEVEL}))
    path.write_bytes(path.read_bytes()[:40])
    assert "the zip is damaged" in run("check", path).err
