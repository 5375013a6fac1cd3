"""The colours and type sizes of everything round the board."""

BACKDROP = "#2b1d16"
PANEL = "#3d2a20"
WELL = "#22160f"
BUTTON = "#58402f"
BUTTON_LIT = "#755640"
CREAM = "#fff3dc"
MUTED = "#cbb298"
FADED = "#8f7762"
INK = "#3a2410"
GOLD = "#ffc845"
GOLD_LIT = "#ffdb7d"
PLAYER = "#2fb8a6"
RIVAL = "#e2483d"
SHORTEST = "#3d5afe"
BEST_RUN = "#e02cc0"  # beside the rivals' routes, where blue would be taken for Snoot's
GOOD = "#9be08a"
BAD = "#ff9d8f"
ALARM = "#7d261f"

SMALL, BODY, HEADING = 13, 16, 22
