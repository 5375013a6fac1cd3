"""Running code that other people wrote. It is kept within limits, but this is no sandbox."""
