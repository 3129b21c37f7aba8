"""Which voices a clause speaks of."""

import re
from dataclasses import dataclass
from typing import Literal

from novelkit.core.finding import PROSE_VOICES, Voice
from novelkit.core.span import Span

_VOICES: dict[Voice, str] = {
    "narration": r"서술(?![어자하한합해할함되된])(?:문|부| ?부분)?|지문|[내나]레이션|바탕글|따옴표 ?"
    r"(?:밖|바깥)"
    r"|(?<![가-힣])서술자(?=[는가] |$)|narrator(?= (?:never|do|should|must|may|can|avoid|use)|$)"
    r"|narration|narrative(?! (?:voice|tense|p))",
    "dialogue": r"대화(?![체하])(?:문| ?부분)?|대사|따옴표 ?안|dialog(?:ue)?s?|"
    r"(?:direct )?speech(?! (?:level|style))|spoken lines",
    "thought": r"생각(?![하한합해되])|속마음|속생각|속말|혼잣말|독백|"
    r"(?:inner |internal )?(?:thoughts?|monologue)",
}
_VOICE = "|".join(_VOICES.values())
_SEVERAL = rf"(?:{_VOICE})(?:(?:[와과] |이?나 | ?[,/·] ?| (?:and|or|및|또는) (?:in )?)(?:{_VOICE}))*"
_SCOPE = (
    r"(?P<unless>(?:except|excluding|outside|other than|apart from|unless|(?:does not|doesn't) apply)"
    r"(?: (?:in|for|of|within|inside|to|it's|it is|when))* )?(?P<even>(?:even|including) (?:in )?)?"
    rf"(?<![a-z가-힣])(?P<voices>{_SEVERAL})(?![a-z])"
    r"(?: ?(?:안|속|내|중)(?![가-힣])| ?[안속내중](?=에))?(?:의 경우)?"
    r"(?:(?P<but>[은는을를만]? ?(?:제외|빼고|빼면|말고)\w*|\w{0,3} ?예외"
    r"(?![가는]? ?(?:없|아니))\w*| ?(?:이?외|밖|바깥)\w*"
    r"|[이가] 아[닌니]\w*(?: (?:곳|부분|문장)\w*)?|\w{0,3} (?:적용|해당)[하되]지 않\w*| "
    r"(?:is |are )?(?:exempt|excepted|excluded|(?:an|the) exception)\w*)"
    r"|(?P<also>(?:에서|에|이?라)?도(?![가-힣])|[을를]? ?포함\w*| included)"
    r"|(?P<only>(?:에서|에|으?로)?만(?![가-힣])|에 ?한[해하정]\w*| ?(?:한정|전용)))?"
)


@dataclass(frozen=True, slots=True)
class Scope:
    voices: frozenset[Voice]
    mode: Literal["in", "only", "except", "also"]

    @property
    def others(self) -> frozenset[Voice]:
        return frozenset(PROSE_VOICES) - self.voices


def find_scope(text: str) -> tuple[Scope | None, list[Span]]:
    """The scope, and the words that gave it."""
    matches = list(re.finditer(_SCOPE, text))
    if not matches:
        return None, []
    spans = [Span(*match.span()) for match in matches]
    excepted = [match for match in matches if match["unless"] or match["but"]]
    plain = [match for match in matches if match not in excepted]
    named = " ".join(match["voices"] for match in plain or excepted)
    voices = frozenset(voice for voice, pattern in _VOICES.items() if re.search(pattern, named))
    if not plain:
        return Scope(voices, "except"), spans
    if any(match["even"] or match["also"] for match in plain) or voices >= {"narration", "dialogue"}:
        return Scope(voices, "also"), spans
    is_only = any(match["only"] for match in plain) or re.search(
        r"\b(?:only|reserved?|save|limit(?:ed)?|restrict(?:ed)?|confined?)\b", text
    )
    return Scope(voices, "only" if is_only else "in"), spans
