"""The rules of a race. Time is counted in ticks, and nothing here draws."""
