"""What is kept between games: progress, settings and the list of levels."""
