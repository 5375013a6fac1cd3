import pygame
import pytest

from mousegame.ui.kit import fonts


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
