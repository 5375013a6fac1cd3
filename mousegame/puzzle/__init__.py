"""Fool the mouse: crates that lead the search astray."""
