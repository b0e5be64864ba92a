"""Matches between bots: who plays which game, how each went, and what the results are worth."""
