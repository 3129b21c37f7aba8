"""Grammar that changes what a word claims: negation, modality, restriction and respect."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from novelkit.korean.morphology import Token

NEGATIONS = frozenset({"not", "cannot", "is_not", "without"})

# Over "form/TAG " for each morpheme. At each place the first that fits wins, so idioms come first.
_PARTICLE = r"(?:\S+/J\w+ )?"
_PATTERNS = {
    "must": rf"(?:않|아니하)/VX (?:\S+/ETM 수/NNB {_PARTICLE}없/\w+|\S*면/EC 안/MAG)"
    rf"|(?:수|도리)/NN\w 밖에/JX 없/\w+|어야/EC {_PARTICLE}(?:하|되)/V\w|어야만/EC"
    r"|(?:(?:어쩌|하)/VV \S+/ETM 수|별/\w+ 수|별수)/NN\w 없\S+(?= \S+/[^E])",
    "idiom": rf"무엇/NP 보다/JKB|뿐/\w+ {_PARTICLE}아니/VCN|다르/VA \S+ 아니/VCN|다름/NNG 아니/VCN",
    "guess": rf"\S*지도?/EC {_PARTICLE}모르/VV(?! (?:게|고|는)/)|(?:것|거)/NNB {_PARTICLE}같/VA"
    r"|듯(?:하|싶)/\w+|듯/NNB|모양/NN\w 이/VCP|(?:나|\S가)/E[CF] (?:보|싶)/VX",
    "cannot": rf"수/NNB {_PARTICLE}없\S+|못/MAG|못하/V\w|모르/VV",
    "is_not": r"아니/VCN|보다/JKB|대신/\w+",
    "not": r"(?:안|아니)/MAG|(?:않|아니하)/V\w|(?<=지/EC )말/VX|없/V\w",
    "without": r"없이/MAG",
    "can": rf"수/NNB {_PARTICLE}있/V\w",
    "will": r"겠/EP|(?:으?리라|[ㄹ을]게요?)/EF"
    r"|[ㄹ을]/ETM (?:(?:것|거|터)/NNB 이/VCP|(?!때/|정도/|무렵/)(?=\S+/NN[GP] ))",
    "want": r"싶/VX",
    "intend": r"(?:으?려(?:고|다가?)?|고자)/EC|으?려[는던]/ETM",
    "almost": r"뻔/NNB|뻔하/VX",
    "pretend": r"(?:척|체)/NNB|(?:척|체)하/VX",
    "hearsay": r"\S*다고/EC 하/V\w|\S*(?:다더라|단다|[ㄴ는]대)/EF",
    "if": r"(?:으?|\S*[다라])면/EC",
    "only": r"만/JX|뿐/\w+|밖에/JX",
    "also": r"(?:(?<=/NN[GP] )|(?<=/NP ))(?:도|조차|마저)/JX",
    "respect": r"으?시/EP",
}
_MARK = re.compile("(?<!\\S)(?:" + "|".join(f"(?P<{n}>{p})" for n, p in _PATTERNS.items()) + ")")


class Mark(NamedTuple):
    name: str
    start: int
    host: int
    """It bears on the last full word that starts at or before this offset."""


def find_marks(tokens: Sequence[Token]) -> Iterator[Mark]:
    """Of one sentence."""
    spelt = [f"{token.form.replace(' ', '')}/{token.tag} " for token in tokens]
    offsets = list(accumulate(map(len, spelt), initial=0))
    for match in _MARK.finditer("".join(spelt)):
        index = bisect_right(offsets, match.start()) - 1
        token = tokens[index]
        if match.lastgroup and match.lastgroup != "idiom":
            host = token
            if token.form in ("어쩌", "하", "별", "별수"):
                host = tokens[-1]
            elif token.form in ("안", "못") and index + 1 < len(tokens):
                host = tokens[index + 1]
            yield Mark(match.lastgroup, token.start, host.start)
