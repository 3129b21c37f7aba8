"""The rules and the learned corrector as one check, so that the corrector can yield to the rules."""

import re
from collections.abc import Iterator, Sequence

from novelkit.checks.check import Check
from novelkit.core.finding import Fix, Flag, Profile, Safety, Severity
from novelkit.core.span import SpanSet
from novelkit.document.model import Document
from novelkit.rules.info import Example, RuleInfo

_SPACING = RuleInfo(
    "spacing/learned",
    "proofreading",
    "medium",
    "규칙이 다루지 않는 띄어쓰기 오류를 학습된 교정기가 찾습니다.",
    "한글 맞춤법 제2항",
    invalid=(Example("아이는 ⟦무럭 무럭⟧ 자랐다.", "아이는 무럭무럭 자랐다."),),
    valid=("길을 알려주는 아이", "“그, 그건 흑린갑주잖아!”"),
)
_SPELLING = RuleInfo(
    "spelling/learned",
    "proofreading",
    "medium",
    "규칙이 다루지 않는 오타와 소리 나는 대로 적은 말을 학습된 교정기가 찾습니다.",
    "한글 맞춤법 제1항",
    invalid=(Example("그녀의 얼굴이 ⟦창백헤졌다⟧.", "그녀의 얼굴이 창백해졌다."),),
    valid=("“나두 같이 가구 싶어.”", "세르카딘은 문을 닫았다."),
)
_SEVERITY: dict[Safety | None, Severity] = {"safe": "high", "unsafe": "medium", None: "low"}


class Proofreader:
    def __init__(self, checks: Sequence[Check], profile: Profile) -> None:
        self.rules = (*(rule for check in checks for rule in check.rules), _SPACING, _SPELLING)
        self._checks = checks
        # What a rule shows as right (살 에는 바람, 이 대로) is beyond the tagger to judge.
        valid = " ".join(line for check in checks for rule in check.rules for line in rule.valid)
        self._attested = re.sub(r"\W+", " ", f" {valid} ")
        self._strict = profile == "strict"

    def find(self, document: Document) -> Iterator[Flag]:
        from novelkit.checks.proofreading.learned.judge import rulings
        from novelkit.checks.proofreading.learned.weights import load_model

        # First, while Kiwi may still be starting.
        load_model()
        # A rule that is switched off still holds its place: the writer doesn't want to hear of it.
        flags = [flag for check in self._checks for flag in check.find(document)]
        yield from flags
        for ruling in rulings(document, SpanSet(flags), self._attested, strict=self._strict):
            edit, span = ruling.evidence.edit, ruling.evidence.span
            rule = _SPELLING if edit.text.strip() else _SPACING
            fix = Fix(ruling.safety, (edit,)) if ruling.safety else None
            severity = _SEVERITY[ruling.safety]
            yield Flag(
                span.start,
                span.end,
                rule.id,
                rule.type,
                severity,
                ruling.message,
                (ruling.evidence.right,),
                fix,
            )
