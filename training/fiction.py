"""Dressing dictionary sentences as fiction. All that is added here is right, and to be left alone."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from novelkit.korean.hangul import final_consonant, is_syllable, join_syllable, split_syllable
from novelkit.korean.particles import agree
from training.passage import Cell, morpheme, morpheme_ranges, right_text

_FOREIGN = (
    "가나다라마바사아자카타파하게네데레메베세에제케테페헤고노도로모보소오조코토포호그느드르므브스즈크트프"
    "기니디리미비시이지키티피히루무부수우쿠투푸유샤슈셰티엘델벨셀젤넬렐켈알칼발말릴실일린란렌론룬덴벤센엔젠"
    "켄펜헨안반산칸한온돈손존톤인딘빈신진킨틴람렘롬림담곤골돌볼솔울룩릭렉락닉딕빅윈웬웰위와야요쥬첸챠"
)
_SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진지엄채원천방공현당연설"
)
_GIVEN = (
    "민서준도윤하은지우현수연예진시호유건태영재희성아린율혁훈소다나해가은설화운무천백월청겸휘담결솔찬강세라비"
)
_COINED = (
    "마검기공령신혈천룡수석단력법진문도술환광암성화빙뇌풍독귀왕제패투살영혼계탑궁각전대원맹파교련경초결막핵"
)
_SOUNDS = "쿠콰파퍼스츠카타투두드우으끄크꺄흐히후푸끼촤슈휘쩌"
_SOUND_ENDS = "앙악억웅욱윽익잉응읍엉쾅쿵탁팍흑헉릉직"
_CRIES = (
    "아", "어", "음", "흠", "응", "야", "하아", "후우", "흐음", "에이", "어휴", "아니", "저기", "그래",
    "으응", "크윽", "헉", "쳇", "흥", "아아", "호오", "허허", "뭐", "자", "참", "글쎄",
)  # fmt: skip
_NATIVE = (
    "하늘", "한별", "이슬", "보람", "아름", "가을", "바다", "새봄", "다솜", "나래", "초롱", "한결", "가람",
    "누리", "샛별", "은별", "단비", "한솔", "겨울", "다온", "돌쇠", "꽃님",
)  # fmt: skip
_NARROWED = {
    "이": ["만이", "마저", "조차", "만은", "이야말로"],
    "가": ["만이", "마저", "조차", "만은", "야말로"],
}
_STOPS = ["...", "…", "……", "…….", "….", "..", "!", "!!", "?!", "~", "...!", ",", ""]
_QUOTES = ['""', "“”", "“”", "''", "‘’"]
_SHORTENED = {
    "것이": "게", "것은": "건", "것을": "걸", "것으로": "걸로", "것이다": "거다", "것이야": "거야",
    "것이라고": "거라고", "것입니다": "겁니다", "것인가": "건가", "것인지": "건지", "것일까": "걸까",
    "것이지": "거지", "것이었다": "거였다", "것도": "거도", "것": "거", "나는": "난", "나를": "날",
    "너는": "넌", "너를": "널", "저는": "전", "우리는": "우린", "우리를": "우릴", "나의": "내",
    "무엇을": "뭘", "그것은": "그건", "그것이": "그게", "그것을": "그걸", "이것은": "이건",
    "이것이": "이게", "네가": "니가", "그냥": "걍", "그런데": "근데", "때는": "땐", "조금": "좀",
}  # fmt: skip
_CONTRACTED = {
    "에는": "엔", "로는": "론", "지는": "진", "기는": "긴", "서는": "선", "고는": "곤",
    "다는": "단", "게는": "겐", "테는": "텐", "터는": "턴", "지를": "질", "기를": "길",
}  # fmt: skip


def dress(cells: list[Cell], nouns: Sequence[str], random: Random) -> list[Cell]:
    if random.random() < 0.6:
        cells = _rename(cells, nouns, random)
    if random.random() < 0.4:
        cells = _shorten(cells)
    if random.random() < 0.2:
        cells = _contract(cells, random)
    spoken = cells[-1].right in "?!" or (
        len(cells) > 1 and cells[-2].right != "다" and cells[-2].last == "EF"
    )
    if cells[-1].last == "SF" and random.random() < (0.3 if spoken else 0.08):
        stop = random.choice(_STOPS)
        cells = cells[:-1] + (morpheme(stop, "SF") if stop else [])
    roll = random.random() * (1 if spoken else 4)
    if roll < 0.08:
        cells = morpheme(random.choice(_CRIES), "IC") + _pause(random) + cells
    elif roll < 0.12:
        cells = morpheme(_sound(random), "IC") + _pause(random) + cells
    elif roll < 0.16 and is_syllable(cells[0].right):
        stammer = morpheme(cells[0].right, "IC") + _pause(random)
        stammer[-1].settled = False
        cells = stammer + cells
    return cells


def quote(cells: list[Cell], random: Random) -> list[Cell]:
    opening, closing = random.choice(_QUOTES)
    return morpheme(opening, "SSO") + cells + morpheme(closing, "SSC")


def _pause(random: Random) -> list[Cell]:
    return morpheme(random.choice([",", ",", ",", "!", "...", "…", "."]), "SP", spaced=True)


def _sound(random: Random) -> str:
    syllable = random.choice(_SOUNDS)
    drawn_out = (
        join_syllable("ㅇ", split_syllable(syllable)[1]) if random.random() < 0.6 else random.choice(_SOUNDS)
    )
    return syllable + drawn_out * random.randrange(4) + random.choice(_SOUND_ENDS)


def _invent(random: Random) -> str:
    roll = random.random()
    if roll < 0.55:
        name = "".join(random.choices(_FOREIGN, k=random.choice([2, 2, 3, 3, 3, 4, 4, 5])))
        return name + random.choice("국성항족가어산행") * (roll < 0.05)
    if roll < 0.85:
        given = random.choice(_NATIVE) if roll < 0.62 else "".join(random.choices(_GIVEN, k=2))
        fond = given + "이" if final_consonant(given) else given
        return random.choice([given, fond, random.choice(_SURNAMES) + given])
    return "".join(random.choices(_COINED, k=random.choice([2, 3, 3, 4])))


def _rename(cells: list[Cell], nouns: Sequence[str], random: Random) -> list[Cell]:
    """Names become invented ones, and some nouns rare ones, with their particles made to agree."""
    text = right_text(cells)
    for start, end in reversed(list(morpheme_ranges(cells))):
        chance = {"NNP": 0.9, "NP": 0.25, "NNG": 0.15}.get(cells[start].first, 0)
        if random.random() >= chance or end == len(cells) or (start and not cells[start - 1].spaced):
            continue
        stop = end
        while stop < len(cells) and not cells[stop - 1].spaced and is_syllable(text[stop]):
            stop += 1
        is_plain = cells[end - 1].last == cells[start].first and text[start:end] not in (
            "내",
            "네",
            "제",
            "누",
        )
        is_bare = stop == end
        if (
            not is_plain
            or (is_bare and cells[start].first != "NNP")
            or not all(cell.last.startswith("J") for cell in cells[end:stop])
        ):
            continue
        name = (
            random.choice(nouns) if cells[start].first == "NNG" and random.random() < 0.4 else _invent(random)
        )
        tail = agree(name, text[end:stop])
        if tail in _NARROWED and random.random() < 0.06:
            tail = random.choice(_NARROWED[tail])
        if tail in ("아", "야"):
            tail = "아" if final_consonant(name) else "야"
        word = morpheme(name, "NAME") + (morpheme(tail, cells[end].last) if tail else [])
        word[-1].spaced = word[-1].typed_spaced = cells[stop - 1].spaced
        cells = cells[:start] + word + cells[stop:]
    return cells


def _shorten(cells: list[Cell]) -> list[Cell]:
    text = right_text(cells)
    result: list[Cell] = []
    start = 0
    for end, cell in enumerate(cells, 1):
        if cell.spaced or end == len(cells) or not (is_syllable(cell.right) and is_syllable(text[end])):
            short = _SHORTENED.get(text[start:end])
            if short and cells[start].first in ("NNB", "NP", "MAG", "MAJ", "NNG"):
                result += morpheme(short, cells[start].first, spaced=cell.spaced)
                result[-1].last = cell.last
            else:
                result += cells[start:end]
            start = end
    return result


def _contract(cells: list[Cell], random: Random) -> list[Cell]:
    """에는 becomes 엔 and 기를 길, and a clause in -고 may end in -고선."""
    result: list[Cell] = []
    for cell, following in pairwise(cells):
        ends_word = cell.spaced and bool(result) and not result[-1].spaced
        if ends_word and result[-1].right + cell.right in _CONTRACTED and cell.first.startswith("J"):
            host = result.pop()
            result += morpheme(_CONTRACTED[host.right + cell.right], cell.last, spaced=True)
            result[-1].first = host.first
        elif ends_word and cell.right == "고" and cell.first == "EC" and following.first in ("NNG", "MAG"):
            result += morpheme(
                random.choice(["고", "고", "고는", "고선", "고서", "고서는"]), "EC", spaced=True
            )
        else:
            result.append(cell)
    return result + cells[-1:]
