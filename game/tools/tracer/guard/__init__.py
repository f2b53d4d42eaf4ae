"""What keeps a program from changing the user's files, or from outliving Clew."""
