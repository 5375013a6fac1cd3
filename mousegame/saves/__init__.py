"""What is kept between runs: settings, stars, best times and ghosts."""
