"""Moved to narration.py."""

from mousegame.lessons.narration import Feasting as Feasting
