"""A folder of manuscripts with its settings, cache and history. Every front end stands on it."""
