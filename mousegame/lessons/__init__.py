"""Watching a search: its clock, its narration and the quiz."""
