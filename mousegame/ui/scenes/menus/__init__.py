"""The title screen, and the screens that lead to a level."""
