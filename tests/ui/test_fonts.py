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
