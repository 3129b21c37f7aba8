"""The language, once: Hangul, morphemes, conjugation, particles, speech levels and word lists."""
