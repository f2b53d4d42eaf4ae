"""The screens on which the user says how a file is to be read."""
