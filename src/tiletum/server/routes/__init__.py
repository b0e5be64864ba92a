"""Routes: `api` and `socket` are public, and `home` serves only the page."""
