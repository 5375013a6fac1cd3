"""The screens that a scene may open by name, with `app.open(name, ...)`.

Screens lead to each other in circles: a card to a race, its result to endless play, and that to a card. With
names, their files need not import each other, and each file is loaded only when its screen is first opened.
"""

from collections.abc import Callable
from importlib import import_module

# Each is a file under scenes/, and in it a scene or a function that opens one. Both take the host first.
SCREENS = {
    "card": ("menus.card", "CardScene"),
    "campaign": ("menus.campaign", "CampaignScene"),
    "journey": ("journey.scene", "JourneyScene"),
    "settings": ("menus.settings", "SettingsDialog"),
    "race": ("race.scene", "RaceScene"),
    "endless": ("race.dialogs", "EndlessDialog"),
    "two_players": ("race.dialogs", "TwoPlayersDialog"),
    "puzzle": ("puzzle.scene", "PuzzleScene"),
    "daily": ("puzzle.daily", "DailyScene"),
    "watch": ("lessons.watch", "WatchScene"),
    "topics": ("lessons.topics", "TopicsScene"),
    "editor": ("editor.scene", "EditorScene"),
    "my_levels": ("files.my_levels", "MyLevelsScene"),
    "file": ("files.opening", "open_file"),
    "paste": ("files.opening", "paste"),
    "request": ("files.opening", "open_request"),
}


def find_screen(name: str) -> Callable[..., object]:
    file, opener = SCREENS[name]
    found: Callable[..., object] = getattr(import_module(f"mousegame.ui.scenes.{file}"), opener)
    return found
