"""The screens for the user's own files: My levels, packs, opening, correcting and sharing."""
