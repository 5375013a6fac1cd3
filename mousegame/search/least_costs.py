"""Moved to dijkstra.py."""

from mousegame.search.dijkstra import costs_from as costs_from
from mousegame.search.dijkstra import costs_to as costs_to
