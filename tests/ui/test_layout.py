from itertools import combinations

import pytest

from autoplay.tour import tour
from mousegame.folders import bundled_levels

SIZES = [(800, 600), (1920, 1080), (3840, 2160), (800, 1400)]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_screen_is_whole_at_every_size(game, language):
    driver = game()
    driver.app.change(language=language)
    for screen in tour(driver):
        for size in reversed(SIZES):
            driver.app.window.size = size
            driver.app.draw()
            ui = driver.app.ui
            areas = [control.area for control in driver.scene.controls.listed if control.focusable]
            assert ui.surface.size == size
            assert ui.clipped == [], (screen, size)
            assert all(ui.bounds.contains(area) for area in areas), (screen, size)
            assert not any(one.colliderect(other) for one, other in combinations(areas, 2)), (screen, size)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_campaign_name_and_hint_fits_the_smallest_window(game, language):
    for path in bundled_levels().values():
        for screen in ("card", "play"):
            driver = game(screen, path)
            driver.app.change(language=language)
            for asked_for_the_idea in ((), ("i",) if screen == "play" else ("h",)):
                driver.press(*asked_for_the_idea)
                driver.app.draw()
                assert driver.app.ui.clipped == [], (screen, path.name)
