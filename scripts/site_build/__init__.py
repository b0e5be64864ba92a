"""The steps that build the static site."""
