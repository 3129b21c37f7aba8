"""What each finding allows a rewrite to do."""

from dataclasses import dataclass
from typing import Literal

from novelkit.core.finding import Finding, Flag
from novelkit.core.span import Span

Freedom = Literal["rearrange", "substitute", "unfold", "rephrase", "recast"]
"""Keep the words; swap the flagged ones; drop only a calque's own; keep the nouns; or write a new image."""
Waiver = Literal[
    "tense",
    "level",
    "person",
    "number",
    "punctuation",
    "roles",
    "variety",
    "run",
    "sentence",
    "aside",
    "retraction",
]

# The first entry whose key is part of "type rule-id" decides.
LICENCES: dict[str, tuple[Freedom, Waiver | None]] = {
    "honorific ": ("rearrange", "level"),
    "rhythm ": ("rearrange", "variety"),
    "guideline forbidden": ("substitute", None),
    "guideline narrative.tense": ("rearrange", "tense"),
    "guideline tone.markers": ("rearrange", "punctuation"),
    "guideline tone": ("rearrange", "level"),
    "guideline narrative.point_of_view": ("rearrange", "person"),
    "guideline number_format": ("rearrange", "number"),
    "guideline punctuation": ("rearrange", "punctuation"),
    "guideline ": ("rearrange", None),
    " translationese/by-passive": ("unfold", "roles"),
    " translationese/double-passive": ("unfold", "roles"),
    " translationese/causative": ("unfold", "roles"),
    " translationese/": ("unfold", None),
    "translationese ": ("rephrase", None),
    " archaic-verb/isseotda": ("rephrase", "run"),
    " archaic-verb/": ("unfold", None),
    " punctuation/": ("rearrange", None),
    " habit/comma": ("rearrange", None),
    " habit/dash": ("rearrange", "aside"),
    " habit/enumeration": ("rearrange", None),
    " habit/trailing-object": ("rearrange", None),
    " habit/self-correction": ("substitute", "retraction"),
    " habit/beat-marker": ("substitute", None),
    " habit/essay-connective": ("substitute", None),
    " habit/pet-modifier": ("substitute", None),
    " habit/hedge": ("rephrase", None),
    " pronoun-overuse/": ("substitute", None),
    " leak/": ("recast", "sentence"),
    "filter-word ": ("recast", None),
    "repetition ": ("recast", None),
}


@dataclass(frozen=True, slots=True)
class Licence(Span):
    freedom: Freedom
    waiver: Waiver | None
    suggestions: tuple[str, ...]
    may_delete: bool
    """Whether a sentence that is nothing but this finding may go."""

    @property
    def is_about_perceiving(self) -> bool:
        return self.freedom == "recast" and not self.may_delete

    def holds(self, position: int) -> bool:
        return self.start <= position < self.end


def licence_for(finding: Finding | Flag) -> Licence:
    """A banned expression that comes with a replacement is a word to swap; one without is a cliché."""
    suggestions = tuple(text for text in finding.suggestions if not text.startswith("["))
    name = f"{finding.type} {finding.rule}"
    default: tuple[Freedom, None] = ("substitute" if suggestions else "recast", None)
    freedom, waiver = next((value for key, value in LICENCES.items() if key in name), default)
    may_delete = freedom == "recast" and finding.type != "filter-word"
    return Licence(finding.start, finding.end, freedom, waiver, suggestions, may_delete)
