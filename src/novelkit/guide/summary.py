"""A guide in short Korean lines, for whoever is to write by it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from novelkit.core.finding import PROSE_VOICES, Voice
from novelkit.guide.layers import flatten, reach_of
from novelkit.guide.loading import Guide
from novelkit.guide.registers import NAMES

VOICES: dict[Voice, str] = {"narration": "서술", "dialogue": "대화", "thought": "생각", "system": "시스템"}
_PARTS = {"episode": "한 화", "paragraph": "한 문단", "sentence": "한 문장"}
_UNITS = {
    "characters": "공백 포함 {:,}자",
    "characters_without_spaces": "공백 제외 {:,}자",
    "words": "{:,}어절",
    "sentences": "{:,}문장",
}
# The most needed first. A pair is for false and for true.
_LINES: dict[str, str | tuple[str, str]] = {
    "allow.episodes": "분량을 따지지 않는 회차: {}",
    "narrative.point_of_view": "시점: {}",
    "narrative.tense": "시제: {}",
    "tone.allowed": "문체: {}",
    "forbidden.ngrams": "쓰지 않는 말: {}",
    "forbidden.preferred": "바꿔 쓰는 말: {}",
    "forbidden.names": "쓰지 않는 이름: {}",
    "budget.per_episode": "한 화에 쓸 수 있는 횟수: {}",
    "layout.dialogue_on_own_line": ("", "대사와 지문은 줄을 바꿈"),
    "layout.scene_break": "장면 전환: `{}`",
    "layout.indent": ("들여 쓰지 않음", "문단 첫머리를 들여 씀"),
    "layout.blank_lines": "문단 사이의 빈 줄: {}줄",
    "layout.max_blank_lines": "이어지는 빈 줄: {}줄 이하",
    "spelling.auxiliary_verbs": "보조 용언: {}",
    "spelling.double_passives": ("이중 피동을 쓰지 않음", ""),
    "punctuation.dialogue_full_stop": ("대사 끝에 마침표를 찍지 않음", "대사 끝에 마침표를 찍음"),
    "punctuation.ellipsis_full_stop": ("말줄임표 뒤에 마침표를 찍지 않음", "말줄임표 뒤에 마침표를 찍음"),
    "structure.max_sentence_length": "한 문장: {}어절 이하",
    "punctuation.quote_marks": "대화의 따옴표: {}",
    "punctuation.quote_shape": "따옴표의 모양: {}",
    "punctuation.ellipsis": "말줄임표: {}",
    "punctuation.repeated_marks": ("문장 부호를 겹쳐 쓰지 않음", ""),
    "tone.markers.exclamation": ("느낌표를 쓰지 않음", ""),
    "tone.markers.question": ("물음표를 쓰지 않음", ""),
    "tone.markers.ellipsis": ("말줄임표를 쓰지 않음", ""),
    "structure.type": "어순: {}",
    "structure.bullet_max": "글머리표: {}개 이하",
    "number_format.unit_required": ("", "숫자에는 단위를 붙임"),
    "number_format.allowed_units": "단위: {}",
    "number_format.pattern": "숫자의 형식(정규식): `{}`",
    "citation.mandatory": ("", "출처를 밝힘"),
    "citation.per_paragraph": ("", "문단마다 출처를 밝힘"),
    "citation.min_sources": "출처: {}개 이상",
    "citation.format": "출처의 형식: {}",
    "forbidden.patterns": "쓰지 않는 꼴(정규식): `{}`",
}
_VALUES: dict[str, str] = {
    **{str(tone): name for tone, name in NAMES.items()},
    "first": "1인칭",
    "third": "3인칭",
    "past": "과거형",
    "present": "현재형",
    "double": "큰따옴표",
    "single": "작은따옴표",
    "corner": "낫표",
    "curly": "둥근 것",
    "straight": "곧은 것",
    "svo": "서술어를 문장 끝에",
    "free": "자유",
    "joined": "붙여 씀",
    "spaced": "띄어 씀",
}
_WORDS_A_LINE = 10


def rule_lines(guide: Guide) -> Iterator[str]:
    """The lengths, the other rules, and then the advice."""
    voices: dict[tuple[str, str], list[Voice]] = defaultdict(list)
    for voice in PROSE_VOICES:
        for key, value in flatten(guide.rules[voice]):
            for line in filter(None, _lines(key, value)):
                voices[key, line].append(voice)
    ranks = {key: rank for rank, key in enumerate(_LINES)}
    for key, line in sorted(voices, key=lambda rule: (ranks.get(rule[0], -1), "episode" not in rule[0])):
        is_everywhere = {*voices[key, line], "system"} == {*reach_of(key), "system"}
        yield line if is_everywhere else f"{line} ({', '.join(VOICES[voice] for voice in voices[key, line])})"
    yield from guide.guidance


def _lines(key: str, value: Any) -> Iterator[str]:
    if key.startswith("length."):
        _, part, unit, bound = key.split(".")
        yield f"{_PARTS[part]}: {_UNITS[unit].format(value)} {'이상' if bound == 'min' else '이하'}"
    elif isinstance(form := _LINES.get(key), tuple):
        yield form[value]
    elif form:
        if key == "budget.per_episode":
            value = [f"‘{word}’ {most}번" for word, most in value.items()]
        words = [f"{old} → {'/'.join(value[old])}" for old in value] if isinstance(value, dict) else value
        words = list(map(str, words if isinstance(words, list | tuple) else [words]))
        shown = words if key.startswith("forbidden.") else [_VALUES.get(word, word) for word in words]
        for at in range(0, len(shown), _WORDS_A_LINE):
            yield form.format(", ".join(shown[at : at + _WORDS_A_LINE]))
