"""The rules of racing, editing and saving. Time is counted in ticks, and nothing here draws."""
