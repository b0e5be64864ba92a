"""Help for a player at the table: previews, reasons, warnings and shortcuts, worked out by the engine."""
