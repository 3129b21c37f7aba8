"""A small network that says which gaps and syllables look wrong."""
