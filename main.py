"""Start mousegame from a checkout."""

from mousegame.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
