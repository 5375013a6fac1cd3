import pytest

from mousegame.folders import bundled_levels


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(640, 480), (1280, 800), (1920, 1080)])
@pytest.mark.parametrize("screen", ["edit", "card"])
def test_the_message_after_share_covers_no_button(game, screen, size, language):
    driver = game(screen, bundled_levels()["under-the-rafters"], size=size)
    driver.app.change(language=language)
    driver.wait(1)
    before = driver.pixels()
    driver.press("ctrl+c")
    changed = (driver.pixels() != before).any(axis=2)
    buttons = [driver.app.ui.pixels(control.area) for control in driver.scene.controls.listed]
    assert changed.any() and buttons
    assert not [box for box in buttons if changed[box.left : box.right, box.top : box.bottom].any()]
