"""The map that Play opens, the meetings with the rivals, and the celebrations."""
