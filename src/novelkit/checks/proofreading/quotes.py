"""Quote marks that don't pair up."""

from collections.abc import Iterator

from novelkit.core.edit import Edit
from novelkit.core.finding import DELETION, Fix, Flag
from novelkit.document.model import Document
from novelkit.rules.info import Example, RuleInfo

_RULES = {
    "unclosed": RuleInfo(
        "quotes/unclosed",
        "proofreading",
        "high",
        "여는 따옴표만 있고 닫는 따옴표가 없습니다.",
        instruction="말이 끝나는 곳에 닫는 따옴표를 넣으세요.",
        invalid=(Example("⟦“⟧거기 서.\n\n그는 달렸다.", "“거기 서.”\n\n그는 달렸다."),),
        valid=("“잘 들어.\n한 번만 말한다.”",),
    ),
    "unopened": RuleInfo(
        "quotes/unopened",
        "proofreading",
        "high",
        "닫는 따옴표만 있고 여는 따옴표가 없습니다.",
        instruction="말이 시작되는 곳에 여는 따옴표를 넣거나 남은 따옴표를 지우세요.",
        invalid=(Example("거기 서.⟦”⟧", "“거기 서.”"),),
        valid=('27" 모니터를 샀다.',),
    ),
    "mismatched": RuleInfo(
        "quotes/mismatched",
        "proofreading",
        "medium",
        "여는 따옴표와 닫는 따옴표의 모양이 짝이 맞지 않습니다.",
        invalid=(Example('“거기 서.⟦"⟧', "“거기 서.”"),),
        valid=('"거기 서."', "“거기 서.”"),
    ),
    "doubled": RuleInfo(
        "quotes/doubled",
        "proofreading",
        "high",
        "따옴표가 겹쳐 찍혔습니다.",
        invalid=(Example("⟦“⟧“누구세요?”", "“누구세요?”"),),
        valid=("“‘누구세요’라니?”",),
    ),
}


class QuoteCheck:
    rules = tuple(_RULES.values())

    def find(self, document: Document) -> Iterator[Flag]:
        for fault in document.layout.quote_faults:
            rule = _RULES[fault.kind]
            suggestions: tuple[str, ...] = ()
            fix = None
            if fault.kind in ("mismatched", "doubled"):
                # Which of the two marks the writer meant is a guess.
                suggestions = (fault.expected or DELETION,)
                fix = Fix("unsafe", (Edit(fault.start, fault.end, fault.expected),))
            yield Flag(
                fault.start, fault.end, rule.id, rule.type, rule.severity, rule.message, suggestions, fix
            )
