"""The rules that a guide can switch on. Each is named after its key in the grammar."""

from novelkit.core.finding import Fix, Flag
from novelkit.core.span import Span
from novelkit.rules.info import Example, RuleInfo

# Key, a value that switches it on, message, instruction, and a wrong and a right text under that value.
_TABLE = (
    (
        "number_format.pattern",
        r"'^\d{1,3}(,\d{3})*$'",
        "숫자 표기가 가이드의 형식과 다릅니다.",
        "값은 그대로 두고 표기만 고치세요.",
        "무게는 ⟦1234⟧ kg이다.",
        "무게는 1,234 kg이다.",
    ),
    (
        "number_format.unit_required",
        "true",
        "숫자에 단위가 없습니다.",
        "문맥에서 알 수 있을 때만 단위를 붙이세요.",
        "무게는 ⟦10⟧이다.",
        "무게는 10 kg이다.",
    ),
    (
        "number_format.allowed_units",
        "[kg, m]",
        "가이드에 없는 단위입니다.",
        "가이드의 단위로 환산하세요.",
        "무게는 22 ⟦lb⟧이다.",
        "무게는 10 kg이다.",
    ),
    (
        "tone.allowed",
        "[formal]",
        "가이드가 정한 문체가 아닙니다.",
        "종결 어미를 가이드의 문체로 바꾸세요.",
        "회의는 ⟦끝났어⟧.",
        "회의는 끝났습니다.",
    ),
    (
        "tone.markers.exclamation",
        "false",
        "가이드에서 느낌표를 금지합니다.",
        "느낌표 없이 문장을 맺으세요.",
        "문이 열렸다⟦!⟧",
        "문이 열렸다.",
    ),
    (
        "tone.markers.question",
        "false",
        "가이드에서 물음표를 금지합니다.",
        "물음표가 필요 없는 문장으로 바꾸세요.",
        "누가 왔을까⟦?⟧",
        "누가 왔는지 궁금했다.",
    ),
    (
        "tone.markers.ellipsis",
        "false",
        "가이드에서 말줄임표를 금지합니다.",
        "말줄임표 없이 문장을 맺으세요.",
        "그러나 그는⟦……⟧",
        "그러나 그는 오지 않았다.",
    ),
    (
        "structure.type",
        "svo",
        "서술어가 문장 끝에 있지 않습니다.",
        "서술어가 맨 뒤에 오게 어순을 바꾸세요.",
        "나는 보았다, ⟦그 얼굴을⟧.",
        "나는 그 얼굴을 보았다.",
    ),
    (
        "structure.max_sentence_length",
        "4",
        "문장이 가이드보다 깁니다.",
        "뜻을 살려 문장을 나누세요.",
        "⟦그는 문을 열고 방으로 들어갔다.⟧",
        "그는 문을 열었다. 방으로 들어갔다.",
    ),
    (
        "structure.bullet_max",
        "2",
        "목록의 항목이 가이드보다 많습니다.",
        "항목을 합치거나 목록을 나누세요.",
        "* 검\n* 방패\n⟦* 활⟧",
        "* 검과 방패\n* 활",
    ),
    (
        "citation.mandatory",
        "true",
        "출처가 없습니다.",
        "실제 출처를 밝히세요. 출처를 지어내지 마세요.",
        "⟦수출이 늘었다.⟧",
        "수출이 늘었다. [출처: 무역 통계]",
    ),
    (
        "citation.min_sources",
        "2",
        "출처가 가이드보다 적습니다.",
        "실제 출처를 더하세요. 출처를 지어내지 마세요.",
        "⟦수출이 늘었다[출처: 연감].⟧",
        "수출이 늘었다[출처: 연감][출처: 백서].",
    ),
    (
        "citation.per_paragraph",
        "true",
        "이 문단에 출처가 없습니다.",
        "실제 출처를 밝히세요. 출처를 지어내지 마세요.",
        "수출이 늘었다[출처: 연감].\n\n⟦수입은 줄었다.⟧",
        "수출이 늘었다[출처: 연감].\n\n수입은 줄었다[출처: 백서].",
    ),
    (
        "citation.format",
        "'[Source: {title}]'",
        "출처 표기가 가이드의 형식과 다릅니다.",
        "제목은 그대로 두고 형식만 고치세요.",
        "수출이 늘었다⟦(출처: 연감)⟧.",
        "수출이 늘었다[Source: 연감].",
    ),
    (
        "forbidden.ngrams",
        "[절대]",
        "가이드에서 금지한 표현입니다.",
        "뜻을 살려 이 표현 없이 쓰세요.",
        "그는 ⟦절대⟧로 울지 않았다.",
        "절대자는 울지 않았다.",
    ),
    (
        "forbidden.patterns",
        "['ㅋ{2,}']",
        "가이드에서 금지한 꼴입니다.",
        "뜻을 살려 이 부분을 고쳐 쓰세요.",
        "“웃긴다 ⟦ㅋㅋ⟧”",
        "“웃긴다.”",
    ),
    (
        "forbidden.preferred",
        "{핸드폰: 휴대전화}",
        "가이드에서 다른 표현을 쓰도록 정했습니다.",
        "",
        "그는 ⟦핸드폰을⟧ 껐다.",
        "그는 휴대전화를 껐다.",
    ),
    (
        "narrative.tense",
        "past",
        "가이드가 정한 시제가 아닙니다.",
        "서술어의 시제를 가이드에 맞추세요.",
        "그는 문을 ⟦연다⟧.",
        "그는 문을 열었다.",
    ),
    (
        "narrative.point_of_view",
        "third",
        "가이드가 정한 시점이 아닙니다.",
        "가이드의 시점으로 서술하세요.",
        "⟦나는⟧ 문을 열었다.",
        "그는 문을 열었다.",
    ),
    (
        "punctuation.quote_marks",
        "double",
        "가이드가 정한 따옴표가 아닙니다.",
        "가이드의 따옴표로 묶으세요.",
        "⟦「가자.」⟧",
        "“가자.”",
    ),
    (
        "punctuation.quote_shape",
        "curly",
        "따옴표의 모양이 가이드와 다릅니다.",
        "따옴표만 바꾸세요.",
        '⟦"가자."⟧',
        "“가자.”",
    ),
    (
        "punctuation.ellipsis",
        "……",
        "말줄임표의 모양이 가이드와 다릅니다.",
        "",
        "“그건⟦...⟧ 몰라.”",
        "“그건…… 몰라.”",
    ),
    (
        "punctuation.repeated_marks",
        "false",
        "가이드에서 느낌표나 물음표를 겹쳐 쓰지 않도록 정했습니다.",
        "",
        "“멈춰⟦!!⟧”",
        "“멈춰!”",
    ),
    (
        "length.sentence",
        "{characters: {max: 12}}",
        "문장의 길이가 가이드를 벗어납니다.",
        "문장을 나누거나 이어 길이를 맞추세요.",
        "⟦그는 문을 열고 방으로 들어갔다.⟧",
        "그는 문을 열었다.",
    ),
    (
        "length.paragraph",
        "{sentences: {max: 1}}",
        "문단의 길이가 가이드를 벗어납니다.",
        "문단의 길이를 가이드에 맞추세요.",
        "⟦비가 왔다. 길이 젖었다.⟧",
        "비가 와서 길이 젖었다.",
    ),
    (
        "length.episode",
        "{characters: {min: 10}}",
        "회차의 분량이 가이드를 벗어납니다.",
        "회차 전체의 분량을 조절하세요.",
        "⟦비가 왔다.⟧",
        "비가 와서 길이 젖었다.",
    ),
)
RULES = {
    key: RuleInfo(
        key,
        "guideline",
        "high",
        message,
        instruction=instruction,
        invalid=(Example(wrong, right),),
        valid=(right,),
        details=(("grammar", f"{key}: {value}"),),
    )
    for key, value, message, instruction, wrong, right in _TABLE
}


def violation(
    rule_id: str, span: Span, detail: str = "", suggestions: tuple[str, ...] = (), fix: Fix | None = None
) -> Flag:
    rule = RULES[rule_id]
    message = f"{rule.message[:-1]}({detail})." if detail else rule.message
    return Flag(span.start, span.end, rule_id, rule.type, rule.severity, message, suggestions, fix)
