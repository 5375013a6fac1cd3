"""Finding the tiles of a maze in a picture's pixels: first their colours, then the grid they lie on."""
