"""Pictures of a maze and of what moves in it. Nothing here needs a window."""

from mousegame.ui.board.board import Board
from mousegame.ui.board.camera import Camera
from mousegame.ui.board.cast import portrait
from mousegame.ui.board.puppet import Puppet
from mousegame.ui.board.route import Route
from mousegame.ui.board.specks import Specks
from mousegame.ui.board.thumbnails import thumbnail

__all__ = ["Board", "Camera", "Puppet", "Route", "Specks", "portrait", "thumbnail"]
