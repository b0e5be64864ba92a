"""The actions that have moves. The king's only advances a marker, and the joker picks another action."""
