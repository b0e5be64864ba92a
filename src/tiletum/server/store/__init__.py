"""All the SQL. It runs unchanged on SQLite and PostgreSQL, and knows no rule of the game."""
