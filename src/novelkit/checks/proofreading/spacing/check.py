"""The spacing rules that consult the lexicon."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from novelkit.checks.proofreading.spacing import joins, splits
from novelkit.checks.proofreading.spacing.seams import Seam, seams_in
from novelkit.core.edit import Edit, apply_edits
from novelkit.core.finding import Fix, Flag, Safety, Severity
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.rules.info import Example, RuleInfo

_BY_WORD = "한글 맞춤법 제2항"
_BY_DICTIONARY = "한글 맞춤법 제2항, 한국어기초사전"


class _Rule(NamedTuple):
    judge: Callable[[Seam], Safety | None]
    info: RuleInfo


def _info(name: str, message: str, source: str, wrong: str, right: str, *valid: str) -> RuleInfo:
    return RuleInfo(
        f"spacing/{name}",
        "proofreading",
        "high",
        message,
        source,
        invalid=(Example(wrong, right),),
        valid=valid,
    )


_JOINS = (
    _Rule(
        joins.noun_and_suffix,
        _info(
            "noun-hada",
            "명사에 붙는 ‘-하다’, ‘-되다’, ‘-시키다’, ‘-당하다’는 접미사이므로 붙여 씁니다. "
            "명사를 꾸미는 말이 있을 때만 띄어 씁니다.",
            _BY_DICTIONARY,
            "비가 내리기 ⟦시작 했다⟧.",
            "비가 내리기 시작했다.",
            "무슨 생각 하니?",
            "시간 되면 들러라.",
        ),
    ),
    _Rule(
        joins.compound_predicate,
        _info(
            "compound-verb",
            "사전에 한 단어로 오른 동사와 형용사는 붙여 씁니다.",
            _BY_DICTIONARY,
            "바닥에 ⟦주저 앉았다⟧.",
            "바닥에 주저앉았다.",
            "나와는 아무 상관 없다.",
            "책을 읽어 보았다.",
        ),
    ),
)
_SPLITS = (
    _Rule(
        splits.determiner_and_noun,
        _info(
            "determiner",
            "관형사는 뒤의 명사와 띄어 씁니다.",
            _BY_WORD,
            "그는 ⟦아무말도⟧ 하지 않았다.",
            "그는 아무 말도 하지 않았다.",
            "아무것도 없다.",
            "어느새 밤이었다.",
        ),
    ),
    _Rule(
        splits.modifier_and_noun,
        _info(
            "modifier",
            "꾸미는 말과 꾸밈을 받는 명사는 띄어 씁니다.",
            _BY_WORD,
            "전쟁이 ⟦끝난후에⟧ 만나자.",
            "전쟁이 끝난 후에 만나자.",
            "큰일이 났다.",
            "붉은달 기사단이 왔다.",
        ),
    ),
    _Rule(
        splits.noun_and_place,
        _info(
            "place-noun",
            "‘안’, ‘밖’, ‘앞’, ‘속’, ‘정도’ 같은 명사는 한 단어로 굳은 경우가 아니면 앞말과 띄어 씁니다.",
            _BY_DICTIONARY,
            "⟦동굴밖으로⟧ 나왔다.",
            "동굴 밖으로 나왔다.",
            "창밖을 보았다.",
            "마음속으로 빌었다.",
        ),
    ),
    _Rule(
        splits.noun_and_gatda,
        _info(
            "gatda",
            "‘같다’는 형용사이므로 앞말과 띄어 씁니다. 조사 ‘같이’는 붙여 씁니다.",
            _BY_DICTIONARY,
            "⟦바보같은⟧ 소리 마.",
            "바보 같은 소리 마.",
            "바보같이 웃었다.",
            "실낱같은 희망이다.",
        ),
    ),
    _Rule(
        splits.particle_and_word,
        _info(
            "after-particle",
            "조사 뒤에 오는 단어는 띄어 씁니다.",
            _BY_WORD,
            "그는 ⟦집에갔다⟧.",
            "그는 집에 갔다.",
            "고향을 뒤로하고 떠났다.",
        ),
    ),
    _Rule(
        splits.ending_and_verb,
        _info(
            "after-ending",
            "연결 어미 뒤에 오는 용언은 띄어 씁니다.",
            _BY_WORD,
            "말을 ⟦타고가면⟧ 빠르다.",
            "말을 타고 가면 빠르다.",
            "품으로 파고들었다.",
            "문을 닫고선 돌아섰다.",
        ),
    ),
    _Rule(
        splits.usual_phrase,
        _info(
            "phrase",
            "사전에 한 단어로 오르지 않은 말은 단어마다 띄어 씁니다.",
            _BY_DICTIONARY,
            "그는 ⟦깜짝놀랐다⟧.",
            "그는 깜짝 놀랐다.",
            "그는 금세 눈치챘다.",
        ),
    ),
    _Rule(
        splits.verb_and_verb,
        _info(
            "two-verbs",
            "보조 용언이 아닌 용언은 앞의 용언과 띄어 씁니다. 사전에 한 단어로 오른 말만 붙여 씁니다.",
            _BY_DICTIONARY,
            "그는 ⟦피곤해보였다⟧.",
            "그는 피곤해 보였다.",
            "책을 읽어보았다.",
            "끝까지 살아남았다.",
        ),
    ),
    _Rule(
        splits.name_and_title,
        _info(
            "title",
            "이름 뒤의 호칭어와 관직명은 띄어 씁니다.",
            "한글 맞춤법 제48항",
            "⟦이순신장군이⟧ 앞장섰다.",
            "이순신 장군이 앞장섰다.",
            "대장군이 앞장섰다.",
        ),
    ),
)
_SEVERITY: dict[Safety, Severity] = {"safe": "high", "unsafe": "medium"}


class SpacingCheck:
    rules = tuple(rule.info for rule in (*_JOINS, *_SPLITS))

    def find(self, document: Document) -> Iterator[Flag]:
        for tokens in document.paragraph_tokens:
            for seam in seams_in(document.text, tokens):
                for judge, info in _JOINS if seam.spaced else _SPLITS:
                    if safety := judge(seam):
                        yield _flag(document.text, seam, info, safety)


def _flag(text: str, seam: Seam, rule: RuleInfo, safety: Safety) -> Flag:
    position = seam.right.start
    edit = Edit(position - 1, position, "") if seam.spaced else Edit(position, position, " ")
    span = whole_words(text, edit.start, edit.end)
    suggestion = apply_edits(span.of(text), [edit.shifted(-span.start)])
    fix = Fix(safety, (edit,))
    return Flag(span.start, span.end, rule.id, rule.type, _SEVERITY[safety], rule.message, (suggestion,), fix)
