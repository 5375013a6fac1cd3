"""Mice written for the mms micromouse simulator, in any language: they print commands and read replies."""
