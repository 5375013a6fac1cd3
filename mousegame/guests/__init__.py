"""Running other people's code: solver files, mms mice, and the programs that are marked."""
