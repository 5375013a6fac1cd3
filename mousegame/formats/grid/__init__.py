"""Reading a grid: a picture or a matrix, with one symbol for each tile.

In the order in which they are used:

    or_coordinates.py   is text that starts with a number a grid at all?
    margins.py          which lines are rows, and which are the size or the ends?
    cutting.py          where does each tile of a row begin and end?
    tiles.py            the table of symbols that results
    guessing.py         what does each symbol mean?
    by_legend.py        the same, where the author has said it
    suggesting.py       if the grid is refused, which legends might the author have meant?
    repainting.py       after an edit, which symbols of the file change?

Above each rule stands a small file that shows what it is for.
"""
