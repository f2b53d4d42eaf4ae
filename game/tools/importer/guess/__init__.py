"""What a sheet means: which symbols are walls, and where its start and exits are."""
