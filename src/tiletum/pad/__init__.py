"""The score pad, for a game on a real table: its set-up, and the engine's scoring of what people count."""
