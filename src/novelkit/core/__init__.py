"""Frozen values that every other package shares, and the one edit applier."""
