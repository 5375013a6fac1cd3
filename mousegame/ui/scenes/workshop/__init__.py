"""The workshop: its shelf of challenges, and the bench on which a mouse is built from cards."""
