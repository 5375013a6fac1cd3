"""The parts that every screen is built from: input, text, painting and widgets. None knows about mazes."""
