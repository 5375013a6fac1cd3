"""Moved to fairness.py."""

from mousegame.generators.fairness import rate_tiles as rate_tiles
