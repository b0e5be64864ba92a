"""Every route. `api` and `socket` are public; the rest, under `/ui`, serve only the page."""
