"""Editing a level with undo, and saving it."""
