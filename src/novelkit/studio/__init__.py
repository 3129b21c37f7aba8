"""The studio: a page in which a writer edits episodes, and its server. Its source is in web/."""
