"""The tracer's words, which join the game's when it is first used."""
