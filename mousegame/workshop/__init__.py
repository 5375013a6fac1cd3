"""Building a mouse from cards: challenges, their proved best, a maze that fools it, and its Python."""
