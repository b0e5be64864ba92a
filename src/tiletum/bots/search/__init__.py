"""The search over whole turns, and the measures of a position that guide it. Compiled."""
