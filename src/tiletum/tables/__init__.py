"""A table's life: its seats, its journal, and the work that it waits for. It is handed a store."""
