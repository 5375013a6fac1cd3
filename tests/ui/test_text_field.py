import pygame
import pytest

from tests.ui.samples import OPEN


def test_pasted_text_that_is_not_utf_8_is_refused_and_the_typing_goes_on(game, monkeypatch):
    driver = game("edit", OPEN + "name: Mine\n")
    monkeypatch.setattr(pygame.scrap, "get_text", "迷宫".encode("gbk").decode)
    driver.press("n", "ctrl+v")
    assert "not UTF-8" in driver.text and driver.scene.field.text == "Mine"
    driver.send(pygame.Event(pygame.TEXTINPUT, text="Maze"))
    assert "not UTF-8" not in driver.text and driver.scene.field.text == "Maze"


def test_on_a_retina_screen_the_input_method_is_given_its_box_in_points(game, monkeypatch):
    driver, boxes = game("edit", OPEN), []
    window = driver.app.window

    class Retina:
        size, get_surface, flip, destroy = (400, 300), window.get_surface, window.flip, window.destroy

    monkeypatch.setattr(pygame.key, "set_text_input_rect", boxes.append)
    driver.press("n", "escape")
    driver.app.window = Retina()
    driver.press("n")
    assert list(boxes[-1]) == pytest.approx([length / 2 for length in boxes[0]], abs=0.5)
