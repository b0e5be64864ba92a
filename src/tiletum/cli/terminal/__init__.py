"""The game as played in a terminal."""
