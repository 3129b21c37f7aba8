"""The speech levels that each tone admits."""

from collections.abc import Collection, Sequence

from novelkit.guide.grammar import Register
from novelkit.korean.speech import SpeechLevel

# The written -다 is at home in formal and informal prose alike.
LEVELS: dict[Register, frozenset[SpeechLevel]] = {
    "formal": frozenset({"하십시오", "하오", "하게", "해라"}),
    "informal": frozenset({"해요", "해", "해라"}),
    "technical": frozenset({"하십시오", "해라"}),
    "deferential": frozenset({"하십시오"}),
    "polite": frozenset({"해요"}),
    "plain": frozenset({"해라"}),
    "casual": frozenset({"해"}),
}
NAMES: dict[Register, str] = {
    "formal": "격식체",
    "informal": "비격식체",
    "technical": "기술 문서체",
    "deferential": "합쇼체",
    "polite": "해요체",
    "plain": "해라체(-다)",
    "casual": "해체(반말)",
}


def without(wanted: Sequence[Register], banned: Collection[Register]) -> tuple[Register, ...]:
    """The wanted tones (all, if none is named) less the banned ones. Only `plain` bans the written -다."""
    out = {level for tone in banned for level in LEVELS[tone] if level != "해라" or tone == "plain"}
    kept: list[Register] = []
    for tone in wanted or ("formal", "informal"):
        if LEVELS[tone].isdisjoint(out):
            kept.append(tone)
            continue
        left = LEVELS[tone] - out - {level for other in kept for level in LEVELS[other]}
        kept += (part for part, levels in LEVELS.items() if len(levels) == 1 and levels <= left)
    return tuple(dict.fromkeys(kept))
