"""The rules that the serial checks raise."""

from novelkit.core.finding import Fix, Flag
from novelkit.korean.hangul import agree
from novelkit.rules.info import Example, RuleInfo


def _example(before: str, wrong: str, right: str) -> Example:
    return Example(before + wrong, before + right)


_SCENE = "강도윤은 문을 열었다. 강도윤이 웃었다. 강도윤의 손이 떨렸다. "
_ORDER = "흑린갑주가 빛났다. 흑린갑주를 입었다. 흑린갑주는 무거웠다. "
_TALK = (
    "“오셨어요?” 서연이 도윤에게 물었다.\n“여기 앉으세요.” 서연이 말했다.\n"
    "“차를 드릴게요.” 서연이 말했다.\n“조금 뜨거워요.” 서연이 덧붙였다.\n"
)

MISSPELT = RuleInfo(
    "name/misspelt",
    "name",
    "high",
    "자주 나오는 이름과 한 끗 다른 이름입니다.",
    instruction="이름을 바로잡으세요. 정말 다른 인물이라면 용어집에 올리세요.",
    invalid=(_example(_SCENE, "⟦강도운⟧은 돌아섰다.", "강도윤은 돌아섰다."),),
    valid=(_SCENE + "동생 강도훈은 돌아섰다.",),
)
SPACING = RuleInfo(
    "name/spacing",
    "name",
    "medium",
    "같은 용어를 두 가지로 띄어 썼습니다.",
    instruction="용어의 띄어쓰기를 하나로 맞추세요.",
    invalid=(_example(_ORDER, "⟦흑린 갑주⟧를 벗었다.", "흑린갑주를 벗었다."),),
    valid=(_ORDER + "검은 갑주를 벗었다.",),
)
SLIP = RuleInfo(
    "honorific/slip",
    "honorific",
    "medium",
    "두 사람 사이에 늘 쓰던 말투가 한 번만 바뀌었습니다.",
    instruction="이 대사의 어미만 평소 말투로 고치세요. 일부러 바꾼 것이라면 그대로 두세요.",
    invalid=(_example(_TALK, "⟦“천천히 마셔.”⟧ 서연이 말했다.", "“천천히 마셔요.” 서연이 말했다."),),
    valid=(_TALK + "“천천히 마셔.” 서연이 처음으로 반말을 했다.",),
)
DECLARED = RuleInfo(
    "honorific/declared",
    "honorific",
    "high",
    "용어집에 정해 둔 말투와 다릅니다.",
    instruction="이 대사의 어미만 정해 둔 말투로 고치세요.",
    details=(("needs", "a [[speech]] entry in the glossary, or speech_levels"),),
)
GESTURE = RuleInfo(
    "repetition/gesture",
    "repetition",
    "medium",
    "여러 화에 걸쳐 되풀이되는 몸짓입니다.",
    instruction="이 인물과 이 장면에만 있을 행동으로 바꾸거나 빼세요.",
    details=(("needs", "several episodes"),),
)
PHRASE = RuleInfo(
    "repetition/phrase",
    "repetition",
    "medium",
    "앞선 화에서 거듭 쓴 표현입니다.",
    instruction="일부러 되풀이한 것이 아니라면 새로 쓰거나 빼세요.",
    details=(("needs", "several episodes"),),
)
HOOK = RuleInfo(
    "repetition/closing-hook",
    "repetition",
    "medium",
    "앞선 화들과 같은 말로 끝납니다.",
    instruction="이번 화에서 실제로 벌어진 일이나 대사로 끝맺으세요.",
    details=(("needs", "several episodes"),),
)

RULES = (MISSPELT, SPACING, SLIP, DECLARED, GESTURE, PHRASE, HOOK)


def flag(rule: RuleInfo, start: int, end: int, message: str, right: str = "", fix: Fix | None = None) -> Flag:
    return Flag(start, end, rule.id, rule.type, rule.severity, message, (right,) if right else (), fix)


def with_particle(word: str, particle: str) -> str:
    return word + agree(word, particle)
