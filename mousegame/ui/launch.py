"""Opening the window on what the command line asked for."""

import os
import sys

import pygame
from pygame._sdl2 import controller

from mousegame.folders import ASSETS, user_folder
from mousegame.saves.save_file import retry_unsaved
from mousegame.saves.saves import Saves
from mousegame.ui.app import App
from mousegame.ui.request import Request
from mousegame.ui.scenes.menus.menu import MenuScene

WINDOW_SIZE = 1280, 800
_UNSEEN_DRIVERS = ("offscreen", "dummy")  # SDL falls back on these by itself where there is no display


class NoWindow(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(f"cannot open a window ({reason}); `mousegame solve` works without one")


def open_window(request: Request) -> None:
    try:
        start(request).run()
    finally:
        retry_unsaved()
        pygame.display.quit()


def start(request: Request) -> App:
    sys.setswitchinterval(0.0001)  # a frame waits this long for a busy job each time pygame lets it run
    app = App(_new_window(), Saves(user_folder()))
    menu = MenuScene(app)
    app.push(menu)
    menu.fulfil(request)
    return app


def _new_window() -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or a Chinese input method shows no candidates
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # SDL would show each frame through OpenGL, which with no GPU takes most of a core. X11 can do
            # without, as Windows does by itself; Wayland and macOS cannot.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoWindow("there is no display")
        window = pygame.Window("mousegame", _starting_size(), resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        raise NoWindow(str(error)) from None
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "sprites" / "cheese.svg", (64, 64)))
    pygame.font.init()
    controller.init()
    pygame.key.stop_text_input()  # or a Chinese input method would swallow WASD
    return window


def _starting_size() -> tuple[int, int]:
    """The usual size, less on a small desktop and more on a very dense one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = min(max(height / 1350, 1), 0.9 * width / WINDOW_SIZE[0], 0.9 * height / WINDOW_SIZE[1])
    return round(WINDOW_SIZE[0] * scale), round(WINDOW_SIZE[1] * scale)
