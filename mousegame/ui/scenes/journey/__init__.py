"""The map that Play opens, the lesson at the three forks, and the celebrations."""
