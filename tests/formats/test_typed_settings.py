"""Settings as people type them, and as spreadsheets save them."""

import pytest

from tests.formats.helpers import read, refusal

SHEET = "M,.,.\n.,#,C\n"
CARDS = "rival: new up, new any, thread"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (f'"{CARDS}",,', CARDS),
        ('"rival: new up"," new any"," thread"', CARDS),
        ("rival: new up\tnew any\tthread", CARDS),
        ('rival: ["new up", "new any", "thread"]', CARDS),
        ("Rival: New Up, New Any, Thread.", CARDS),
        (f'" {CARDS} ", , ', CARDS),
        ("carry:,2,crumbs", "carry: 2 crumbs"),
        ("crumbs: 2 crumbs", "crumbs: 2"),
        ("crates: 1 crate", "crates: 1"),
        ('"name: Cellar","",""', "name: Cellar"),
        ("name:,Cellar,", "name: Cellar"),
        ('"hint: ""up"",""left""",,', 'hint: "up","left"'),
    ],
)
def test_it_reads_like_the_clean_line(typed, clean):
    level = read(f"M..\n.#C\n{clean}\n").level
    assert read(f"{SHEET}{typed}\n").level == read(f"{typed}\n{SHEET}").level == level


@pytest.mark.parametrize("text", [f"{SHEET}carry: 2 biscuits\n", f"Carry: 4 crates\n{SHEET}"])
def test_a_wrong_carry_is_shown_both_right_forms(text):
    assert "“carry: 2” for crates, or “carry: 2 crumbs”" in refusal(text).cause


def test_crumbs_do_not_count_crates():
    assert refusal(f"{SHEET}crumbs: 2 crates\n").line == 3
