"""Fool the mouse: setting crates, the shelf of puzzles, and the daily."""
