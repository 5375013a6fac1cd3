"""One file for each form of level file. `FORMS` in formats/table.py lists them."""
