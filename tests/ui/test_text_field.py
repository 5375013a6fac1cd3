import pygame

from tests.ui.samples import OPEN


def test_pasted_text_that_is_not_utf_8_is_refused_and_the_typing_goes_on(game, monkeypatch):
    driver = game("edit", OPEN + "name: Mine\n")
    monkeypatch.setattr(pygame.scrap, "get_text", "迷宫".encode("gbk").decode)
    driver.press("n", "ctrl+v")
    assert "not UTF-8" in driver.text and driver.scene.field.text == "Mine"
    driver.send(pygame.Event(pygame.TEXTINPUT, text="Maze"))
    assert "not UTF-8" not in driver.text and driver.scene.field.text == "Maze"
