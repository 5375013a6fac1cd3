"""The payoff: a short replay of how a level was won or lost, and the summary that follows it."""
