"""Trains the proofreader in data/corrector/. See docs/model-card.md."""
