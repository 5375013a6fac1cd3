import pygame
import pytest

from mousegame.ui.kit import fonts
from mousegame.ui.kit.font_files import runs


@pytest.mark.parametrize("text", ["_|_", "+--+", "###", "!=", "..."])
def test_a_file_s_text_is_drawn_without_ligatures(text):
    def ink(text):
        return pygame.surfarray.array_alpha(fonts.render(text, fonts.Type(20, "code"), "white")[0])

    pygame.font.init()
    assert ink(text).tolist() == [column for character in text for column in ink(character).tolist()]


@pytest.mark.parametrize("pixels", [12, 22])
def test_the_columns_of_a_file_s_text_line_up(pixels):
    pygame.font.init()
    assert len({fonts.width(symbol * 9, fonts.Type(pixels, "code")) for symbol in " #@WQ█◇"}) == 1


@pytest.mark.parametrize("letter", ["7", "鼠"])
def test_a_single_letter_looks_the_same_whatever_size_was_drawn_before(letter):
    pygame.font.init()
    for pixels in (31, 9, 18):
        picture, baseline = fonts.render(letter, fonts.Type(pixels, "bold"), "white")
        font = pygame.Font(runs(letter, "bold")[0][0], pixels)
        expected = pygame.surfarray.array_alpha(font.render(letter, True, "white")).tolist()
        assert (pygame.surfarray.array_alpha(picture).tolist(), baseline) == (expected, font.get_ascent())


def test_even_lines_leave_no_word_alone_and_cut_none_in_two():
    pygame.font.init()
    face, text = fonts.Type(15, "regular"), "Set 1 crate so that Snoot takes as many moves as possible."
    room = fonts.width(text, face) - 5
    assert fonts.wrap(text, face, room)[1] == "possible."
    first, second = fonts.wrap_evenly(text, face, room)
    assert f"{first} {second}" == text and len(second) > len(first) / 2
    word = "Supercalifragilistic"
    assert fonts.wrap_evenly(f"{word} is", face, fonts.width(word, face) + 5) == (word, "is")
