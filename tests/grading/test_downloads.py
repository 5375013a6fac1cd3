"""From what a teacher downloads to one row for each student."""

import io
import re
import warnings
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame.grading.submissions import find_students
from tests.grading.students import RIGHT, marks, needs, save, spreadsheet
from tests.search.helpers import seeded

RIGHT_IN_C = '#include <stdio.h>\nint main() { puts("1 1 1 2"); }'


def zipped(files, encoding=None):
    """With an encoding, names are stored as old Windows tools do, with no word of how to read them."""
    stream, names = io.BytesIO(), {}
    with (
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive,
        warnings.catch_warnings(action="ignore"),
    ):
        for number, (name, data) in enumerate(files.items() if isinstance(files, dict) else files):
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
        students, passed_over = find_students(
            [Path(source)], tmp_path_factory.mktemp("scratch"), None, "utf-8", pytest.fail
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
        assert sorted(passed_over) == ["__init__.py", "notes.txt"]
        notes = {each.name: each.notes for each in students if each.notes}
        assert notes == {"bob.py": ("it uses tools.py",), "s10.c": ("passed over s10.pdf",)}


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
    assert scores(outcome) == {"anon_x7Yz2": 1, "leeann_11": 1, "ngbob_12": 1, "ozcy_13": None}


def test_an_empty_folder_in_a_zip_is_a_student_too(grade):
    assert scores(grade(save("class.zip", zipped({"ann/maze.py": RIGHT, "bob/": ""})))) == {
        "ann": 1,
        "bob": None,
    }


def rows(tmp_path_factory, files, name="class.zip"):
    """Each row's name, and the names of the files of its likeliest program."""
    scratch = tmp_path_factory.mktemp("scratch")
    handed_in = files if isinstance(files, dict) else dict.fromkeys(files.split(), "print()")
    students, _ = find_students([save(scratch / name, zipped(handed_in))], scratch, None, "utf-8", print)
    return {
        each.name: sorted(path.name for first in each.programs[:1] for path in (first.main, *first.extras))
        for each in students
    }


@pytest.mark.parametrize("name", ["class.zip", "submissions.zip"])
@pytest.mark.parametrize(
    "files",
    [
        "lab_3_1001_ann.py lab_3_1002_bob.py",
        "lab_3_1001_ann.py lab_3_1002_bob.py Lab_3_1003_cy.py hw_3_1004_dee.py",
        "lab_3_1001_maze.py lab_3_1002_maze.py hw_4_1003_maze.py",
        "lab_3_1001_ann.py lab_3_1002_bob.py hw_4_1003_cy.py",
    ],
)
def test_a_teachers_own_numbered_names_never_share_a_row(tmp_path_factory, files, name):
    found = rows(tmp_path_factory, files, name)
    assert len(found) == len(files.split()) and {"lab_3_1001_ann.py", "lab_3_1001_maze.py"} & set(found)


def test_canvas_names_with_a_uuid_a_groups_number_or_late(tmp_path_factory):
    found = rows(tmp_path_factory, {
        "group_1_501_90001_maze.py": "import way", "group_2_LATE_502_90003_maze.py": "",
        "group_1_501_90002_way-3f2b8c1e-9d4a-4c6b-8e2f-0a1b2c3d4e5f.py": "", "group_3_503_text.html": "",
        "leeann_11_90004_20271234_maze.py": "", "LATE_anon_x7Yz2_90005_maze.py": "",
    })  # fmt: skip
    assert found == {
        "group_1_501": ["maze.py", "way.py"], "group_2_502": ["maze.py"], "group_3_503": [],
        "leeann_11": ["20271234_maze.py"], "anon_x7Yz2": ["maze.py"],
    }  # fmt: skip


def test_blackboards_download(grade):
    ann, bob = "Lab_3_alee_attempt_2027-03-02-14-05-59", "Lab_3_b_ng_attempt_2027-03-01-09-00-00"
    handed_in = {
        f"{ann}.txt": "Name: Ann Lee", f"{ann}_maze.py": "import route", f"{ann}_route.py": RIGHT,
        f"{bob}.txt": "Name: Bob Ng",
    }  # fmt: skip
    assert scores(grade(save("gradebook.zip", zipped(handed_in)))) == {"Lab_3_alee": 1, "Lab_3_b_ng": None}


def test_a_name_that_looks_like_something_else_still_gets_its_row(grade):
    handed_in = [
        ("hq.py", ""), ("cy.py", "import heapq as hq\nfrom collections import deque as hq"),
        ("ann.py", "import bob"), ("bob.py", RIGHT), (". Tan_31_assignsubmission_file/maze.py", RIGHT),
        ("dee.py", RIGHT), ("dee.py", ""), ("a?.py", RIGHT), ("a*.py", ""), ("b?/m.py", RIGHT),
        ("b*/m.py", ""), ("notes.txt", ""), (".eve.py", RIGHT),
    ]  # fmt: skip
    assert scores(grade(save("class.zip", zipped(handed_in)), "-o", "marks")) == {
        "hq.py": 0, "cy.py": 0, "ann.py": 1, "bob.py": 1, ". Tan_31": 1, "dee.py": 1, "dee~2.py": 0,
        "a?.py": 1, "a*.py": 0, "b?": 1, "b*": 0,
    }  # fmt: skip
    about = {row["file"]: row["about_files"] for row in spreadsheet()}
    assert about["ann.py"] == "it uses bob.py, which is a program too"
    assert "passed over" in about["notes.txt"] and "passed over" in about[".eve.py"]


STEMS = "ann Ann bob hq a? a* .x main main(1) stack stack(1) con lab_3_1001_a Lab_3_1002_b hw_4_1003_a venv"
TEXTS = (
    "",
    "import bob",
    "import ann, stack",
    "print(1)",
    '#include "stack.h"\nint main() {}',
    '#include "bob.c"',
)
ENDINGS = ".py", ".c", ".h", ".java", ".pdf", ".txt", ".zip", "/maze.py", "/", ""


@seeded(150)
@given(st.lists(st.tuples(*map(st.sampled_from, (STEMS.split(), ENDINGS, TEXTS))), max_size=8))
def test_every_entry_has_a_row_or_is_named(tmp_path_factory, entries):
    scratch = tmp_path_factory.mktemp("scratch")
    files = [("first.py", ""), *((stem + ending, text) for stem, ending, text in entries)]
    roll = find_students([save(scratch / "submissions.zip", zipped(files))], scratch, None, "utf-8", print)
    said = [words for each in roll.students for words in (each.name, each.reason or "", *each.notes)]
    named = [re.sub(r"~\d*", "", word) for word in re.split(r"[ ,;]+", " ".join(said + roll.passed_over))]
    assert {name.partition("/")[0] for name, _ in files} <= set(named)
    for name, count in Counter(name for name, _ in files if "/" not in name and name[0] != ".").items():
        assert named.count(name) >= count or name == "venv"
    assert len({each.name for each in roll.students}) == len(roll.students)


@needs("cc")
def test_a_numbered_copy_is_never_built_with_a_classmates_header(grade):
    main = '#include <stdio.h>\n#include "way.h"\nint main() { puts(WAY); }'
    save("class/main.c", main), save("class/way.h", '#define WAY "1 1"')
    save("class/main(1).c", main), save("class/way(1).h", '#define WAY "1 1 1 2"')
    assert scores(grade("class")) == {"main.c": 0, "main(1).c": 1}
    save("class/main (2).c", RIGHT_IN_C)  # now the numbers need not go together
    found = marks(grade("class"))
    assert [found[name]["passed"] for name in ("main.c", "main(1).c", "main (2).c")] == [None, None, 1]
    assert "way(1).h or way.h" in found["main.c"]["fault"]


def test_two_folders_at_once_show_no_more_of_the_path_than_tells_them_apart(grade, tmp_path):
    save("monday/class/ann.py", "1 / 0"), save("friday/class/ann.py", RIGHT), save("friday/class/bob.py", "")
    outcome = grade(tmp_path / "monday/class", tmp_path / "friday/class", "-o", "marks")
    assert scores(outcome) == {"monday/class/ann.py": 0, "friday/class/ann.py": 1, "bob.py": 0}
    assert not [path for path in Path("marks").iterdir() if tmp_path.name.encode() in path.read_bytes()]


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
