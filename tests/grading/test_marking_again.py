"""A later marking loses nothing that an earlier one, or the teacher, has put among the results."""

import csv
from pathlib import Path

import pytest

from tests.grading.students import RIGHT, save, spreadsheet


@pytest.fixture(autouse=True)
def marked(grade):
    save("class/ann.py", RIGHT), save("class/bob.py", "print('1 1')"), save("class/cy/maze.py", "")
    grade("class", "-o", "marks")


def passed(path="marks/marks.csv"):
    return {row["file"]: row["passed"] for row in spreadsheet(path)}


@pytest.mark.parametrize("separator", ",;\t")
def test_one_row_is_updated_and_the_teachers_own_cells_stay(grade, separator):
    def cells():
        with Path("marks/marks.csv").open(encoding="utf-8-sig", newline="") as stream:
            return list(csv.reader(stream, delimiter=separator))

    heading, *rows = [list(spreadsheet()[0]), *(list(row.values()) for row in spreadsheet())]
    edited = [
        ["Week 3"],
        ["bonus", *heading],
        *(["=1+1", *row] for row in rows[::-1]),
        [],
        ["", "Mean", "0.3"],
    ]
    with Path("marks/marks.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=separator).writerows(edited)
    page = Path("marks/ann.py.html").read_bytes()
    grade(save("class/bob.py", RIGHT), save("dee.py", RIGHT), "-o", "marks", "--timeout", "9")
    now = cells()
    assert now[3][:6] == ["=1+1", "bob.py", "1", "1", "100", ""] and now[7][:3] == ["", "dee.py", "1"]
    assert all(now[row][: len(edited[row])] == edited[row] for row in (0, 1, 2, 4, 5, 6))
    assert Path("marks/ann.py.html").read_bytes() == page


@pytest.mark.parametrize("given", ["class/cy", "class/cy/maze.py"])
def test_a_students_folder_is_known_by_its_row(grade, given):
    save("class/cy/maze.py", RIGHT)
    assert "cy: note: its earlier mark was 0" in grade(given, "-o", "marks").err
    assert passed() == {"ann.py": "1", "bob.py": "0", "cy": "1"}
    assert [row["about_files"] for row in spreadsheet()] == ["", "", "its earlier mark was 0"]


def test_a_file_of_a_download_is_known_by_its_row(grade):
    canvas = save("lms/lee_LATE_11_901_main.py", "import route"), save("lms/lee_LATE_11_902_route.py", "")
    blackboard = save("lms/Lab_ng_attempt_2027-03-02-14-05-59_maze.py", "")
    grade("lms", "-o", "marks")
    save(canvas[1], RIGHT), save(blackboard, RIGHT)
    grade(*canvas, blackboard, "-o", "marks")
    assert list(passed().items())[3:] == [("Lab_ng", "1"), ("lee_11", "1")]


def test_one_of_two_namesakes_is_known_by_its_folder(grade):
    grade(save("a/dee.py", ""), save("b/dee.py", ""), "-o", "marks")
    grade(save("b/dee.py", RIGHT), "-o", "marks")
    assert list(passed().items())[3:] == [("a/dee.py", "0"), ("b/dee.py", "1")]


def test_students_numbers_are_known_after_a_spreadsheet_has_rewritten_them(grade):
    rows = "7;0;1;007.html\n7;0;1;7.html\n2,02301E+11;0;1;202301020304.html\n"
    save("marks/marks.csv", f"\ufefffile;passed;total;page\n{rows}")
    grade(save("7/maze.py", RIGHT).parent, save("202301020304/maze.py", RIGHT).parent, "-o", "marks")
    assert [row["passed"] for row in spreadsheet(delimiter=";")] == ["0", "1", "1"]


@pytest.mark.parametrize("own", ["Total", "total"])
def test_a_teachers_column_may_have_the_name_of_one_of_ours(grade, own):
    save("marks/marks.csv", f"{own},file,passed,total,page,{own}\n85,bob.py,0,1,bob.py.html,95\n")
    grade(save("class/bob.py", RIGHT), "-o", "marks")
    assert "\n85,bob.py,1,1,bob.py.html,95," in Path("marks/marks.csv").read_text(encoding="utf-8")


def test_a_mark_is_not_replaced_by_no_mark(grade):
    Path("class/cy/maze.py").rename("class/cy/maze.rar")
    assert "earlier mark is kept" in grade("class", "-o", "marks").err and passed()["cy"] == "0"


def test_a_new_student_does_not_take_anothers_page(grade):
    grade(save("ANN.py", ""), "-o", "marks")
    assert len({row["page"].lower() for row in spreadsheet()}) == 4


def test_the_first_releases_sheet_is_updated(grade):
    save("marks/marks.csv", "\ufefffile,passed,total,percent,fault,page\r\neve.py,1,1,100,,eve.py.html\r\n")
    grade("class/ann.py", "-o", "marks")
    assert passed() == {"eve.py": "1", "ann.py": "1"}


@pytest.mark.parametrize(
    "text", ["file,passed,total\n张三,1,1".encode("gbk"), b"PK\3\4", b"name,mark\nann,9\n"]
)
def test_a_sheet_that_cannot_be_read_is_kept(grade, text):
    for number in (1, 2):
        save("marks/marks.csv", text)
        assert f"marks-earlier-{number}.csv" in grade("class/ann.py", "-o", "marks").err
        assert Path(f"marks/marks-earlier-{number}.csv").read_bytes() == text and passed() == {"ann.py": "1"}


def test_another_exams_sheet_is_kept_though_its_total_is_the_same(grade):
    assert "another exam" in grade("class/ann.py", "-o", "marks", "--expect", "shortest").err
    assert (len(passed()), len(passed("marks/marks-earlier-1.csv"))) == (1, 3)


@pytest.mark.parametrize("program", [RIGHT, ""])
def test_a_maze_among_the_results_survives_being_the_exam(run, program):
    maze = save("marks/bob.py-1-maze.txt", "MC.\n")
    run("grade", save("class/bob.py", program), "-o", "marks", "--levels", maze)
    assert maze.read_text() == "MC.\n" and Path("marks", spreadsheet()[0]["page"]).exists()
