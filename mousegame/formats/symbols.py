"""What each character of a picture or a matrix stands for."""

WALLS = "#█%@*XTxt12"
FLOORS = " .-0◇"
MICE = "MSAPRmsapr"
CHEESES = "CEBGFcebgf"
SYMBOLS = WALLS + FLOORS + MICE + CHEESES
SEPARATORS = " \t,;"
