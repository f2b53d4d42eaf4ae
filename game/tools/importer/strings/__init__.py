"""The importer's words, which join the game's when it is first used."""
