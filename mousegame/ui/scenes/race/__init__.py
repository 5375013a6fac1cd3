"""The race: its scene, its display, the pause and the result."""
