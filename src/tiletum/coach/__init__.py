"""Hints, reviews and the guided game."""
