"""From what a teacher downloads to one row for each student."""

import io
import zipfile
from pathlib import Path

import pytest

from mousegame.grading.submissions import find_students
from tests.grading.students import RIGHT, marks, needs, save

RIGHT_IN_C = '#include <stdio.h>\nint main() { puts("1 1 1 2"); }'


def zipped(files, encoding=None):
    """With an encoding, names are stored as old Windows tools do, with no word of how to read them."""
    stream, names = io.BytesIO(), {}
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (name, data) in enumerate(files.items()):
            if encoding:
                real = name.encode(encoding)
                name = str(number).rjust(len(real), "~")
                names[name] = real
            archive.writestr(name, data)
    data = stream.getvalue()
    for stand_in, real in names.items():
        data = data.replace(stand_in.encode(), real)
    return data


def scores(outcome):
    rows = marks(outcome)
    assert len(rows) == len(outcome.out.splitlines())
    return {name: row["passed"] for name, row in rows.items()}


def test_each_file_or_folder_is_a_student(run, tmp_path_factory):
    main = "int main() {}"
    handed_in = {
        "s10.c": main, "s2.CPP": main, "broken.c": "not C", "queue.py": "", "bob.py": "import queue, tools",
        "tools.py": "", "notes.txt": "", "late.rar": "", ".DS_Store": "", "__MACOSX/._s10.c": "",
        "run": "#!/bin/sh", "ann/src/main.cpp": f'#include "stack.h"\n{main}', "__init__.py": "",
        "ann/src/stack.cpp": "// main()", "ann/stack.h": "", "s10.pdf": "", "fay.docx": "", "gil/.keep": "",
        "ann/src/old.cpp": main, "ann/a.out": "\x7fELF", "cy/Maze.java": "void main() {}",
        "cy/Tile.java": "",
        "dee/one.py": "", "dee/__init__.py": "", "eve/report.pdf": "",
    }  # fmt: skip
    for name, text in handed_in.items():
        save(f"class/{name}", text)
    save("class.zip", zipped({f"class/{name}": text for name, text in handed_in.items()}))
    for source in ("class", "class.zip"):
        notes = []
        students = find_students(
            [Path(source)], tmp_path_factory.mktemp("scratch"), None, "utf-8", notes.append
        )
        files = {
            each.name: [
                path.name for first in each.programs[:1] for path in (first.main, *first.parts, *first.extras)
            ]
            for each in students
        }
        assert files == {
            "ann": ["main.cpp", "stack.cpp", "stack.h"], "bob.py": ["bob.py", "tools.py"],
            "broken.c": ["broken.c"],
            "cy": ["Maze.java", "Tile.java"], "dee": ["one.py", "__init__.py"], "eve": [], "fay.docx": [],
            "gil": [],
            "late.rar": [], "queue.py": ["queue.py"], "run": ["run"], "s2.CPP": ["s2.CPP"],
            "s10.c": ["s10.c"],
        }  # fmt: skip
        assert all(bool(each.reason) != bool(each.programs) for each in students)
        assert [each.name for each in students][-2:] == ["s2.CPP", "s10.c"]
        noted = sorted(Path(note.split(": ")[0]).name for note in notes)
        assert noted == ["__init__.py", "notes.txt", "s10.pdf", "tools.py"]


@pytest.mark.parametrize("joint", ["/", "_/", "_"], ids=["folders", "older folders", "flat"])
def test_moodles_download(grade, joint):
    handed_in = {
        "Ann Lee_11_assignsubmission_file/maze.py": "import route",
        "Ann Lee_11_assignsubmission_file/route.py": RIGHT,
        "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html": "Sorry, it is late",
        "Ann Lee_12_assignsubmission_file/hw.zip": zipped(
            {"hw/maze.py": RIGHT, "__MACOSX/hw/._maze.py": "?"}
        ),
        "张三_13_assignsubmission_file/report.pdf": "%PDF",
        "Bob_14_assignsubmission_file/hw.zip": "damaged",
        "Cy_15_assignsubmission_file/hw.rar": "Rar!",
        "Dee_16_assignsubmission_onlinetext/onlinetext.html": RIGHT,
    }
    outcome = grade(
        save("class.zip", zipped({name.replace("/", joint): data for name, data in handed_in.items()}))
    )
    assert scores(outcome) == {
        "Ann Lee_11": 1, "Ann Lee_12": 1, "Bob_14": None, "Cy_15": None, "Dee_16": None, "张三_13": None,
    }  # fmt: skip
    faults = {name: row["fault"] for name, row in marks(outcome).items()}
    assert "hw.zip: the zip is damaged" in faults["Bob_14"] and "hw.rar: only a zip" in faults["Cy_15"]
    assert "no .c, .cpp, .java or .py file" in faults["张三_13"] and outcome.status == 1


@pytest.mark.parametrize("is_unpacked", [False, True])
def test_canvas_download(grade, is_unpacked):
    handed_in = {
        "leeann_11_901_maze-2.py": "import my_route", "leeann_11_902_my_route-1.py": RIGHT,
        "leeann_11_903_screenshot.png": "", "ngbob_LATE_12_904_hw_3_1.zip": zipped({"src/a.py": RIGHT}),
        "ozcy_13_text.html": "", "anon_x7Yz2_905_maze.py": RIGHT,
    }  # fmt: skip
    for name, data in handed_in.items():
        save(f"class/{name}", data)
    outcome = grade("class" if is_unpacked else save("class.zip", zipped(handed_in)))
    assert scores(outcome) == {"anon_x7Yz2": 1, "leeann_11": 1, "ngbob_LATE_12": 1, "ozcy_13": None}


def test_an_empty_folder_in_a_zip_is_a_student_too(grade):
    assert scores(grade(save("class.zip", zipped({"ann/maze.py": RIGHT, "bob/": ""})))) == {
        "ann": 1,
        "bob": None,
    }


def test_a_teachers_own_numbered_names_are_not_taken_for_canvas(grade):
    save("class/lab_3_1001_ann.py", RIGHT), save("class/lab_3_1002_bob.py", "")
    assert scores(grade("class")) == {"lab_3_1001_ann.py": 1, "lab_3_1002_bob.py": 0}


@needs("cc")
def test_the_best_of_a_students_programs_counts_and_is_named(grade):
    (
        save("class/ann/main.c", RIGHT_IN_C.replace("1 1 1 2", "Hello, world! " * 9)),
        save("class/ann/maze.c", RIGHT_IN_C),
    )
    for version, tiles in (("v1", "1 1"), ("v2", "1 1 1 2")):  # both copies together would not link
        save(f"class/bob/{version}/main.c", '#include "route.h"\nint main() { route(); }')
        save(f"class/bob/{version}/route.h", "void route();")
        save(f"class/bob/{version}/route.c", f'#include <stdio.h>\nvoid route() {{ puts("{tiles}"); }}')
    outcome = grade("class", "-o", "marks")
    assert scores(outcome) == {"ann": 1, "bob": 1}
    assert "the best, maze.c," in outcome.err and "the best, v2/main.c," in outcome.err
    assert "maze.c" in Path("marks/ann.html").read_text(encoding="utf-8")


def test_no_name_in_a_zip_leads_out_of_the_temporary_folder(grade, tmp_path, monkeypatch):
    (temporary := tmp_path / "a/b/c/temporary").mkdir(parents=True)
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    names = ["../../../up.py", "..\\..\\..\\back.py", f"{tmp_path}/root.py", "C:/drive.py", "nul/con.py"]
    inner = {f"s{number}/work.zip": zipped({name: RIGHT}) for number, name in enumerate(names)}
    found = scores(grade(save("class.zip", zipped({**inner, "../../../loose.py": RIGHT}))))
    assert list(found.values()) == [1] * 6
    assert not list(tmp_path.rglob("*.py")) and not list(temporary.iterdir())


def test_a_zip_past_the_limits_costs_only_its_own_student(grade):
    deep = zipped({"a.zip": zipped({"b.zip": zipped({"maze.py": RIGHT})})})
    many = zipped({f"{number}.txt": "" for number in range(1200)})
    save("class/ann.zip", zipped({"maze.py": RIGHT})), save("class/deep.zip", deep)
    save("class/large.zip", zipped({"maze.py": " " * 17 * 2**20}))
    save("class/many/1.zip", many), save("class/many/2.zip", many)
    faults = {name: row["fault"] for name, row in marks(grade("class")).items()}
    assert faults["ann.zip"] is None and "too deep" in faults["deep.zip"]
    assert "16 MiB" in faults["large.zip"] and "2,000 files" in faults["many"]
    outcome = grade(save("class.zip", zipped({f"{number}.py": "" for number in range(2001)})))
    assert outcome.status == 2 and "class.zip: " in outcome.err and "2,000" in outcome.err


def test_names_in_another_encoding_are_read_as_stated_and_never_merged(grade):
    save("class.zip", zipped({"张三/maze.py": RIGHT, "李四/maze.py": ""}, "gbk"))
    assert scores(grade("class.zip", "--encoding", "gbk")) == {"张三": 1, "李四": 0}
    outcome = grade("class.zip")
    assert sorted(scores(outcome).values()) == [0, 1] and "--encoding" in outcome.err
