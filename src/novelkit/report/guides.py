"""What `novelkit guide` shows: how each bullet was understood, and what changed between versions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from novelkit.core.finding import Voice
from novelkit.guide.compiler import Reading
from novelkit.guide.diff import Difference
from novelkit.guide.grammar import Proposal
from novelkit.guide.layers import flatten
from novelkit.guide.reading.setting import Setting
from novelkit.guide.summary import VOICES
from novelkit.report.display import one_line

_SIGNS = {"added": "+", "removed": "-", "changed": "~"}
OBJECTIONS = {
    "version fell": "버전이 낮아졌습니다.",
    "rule removed": "규칙을 없애려면 주 버전(첫째 자리)을 올려야 합니다.",
}


def reading_lines(
    path: str, readings: Sequence[Reading], proposed: Sequence[Proposal], dropped: Sequence[tuple[int, str]]
) -> Iterator[str]:
    notes: dict[int, list[str]] = defaultdict(list)
    for proposal in proposed:
        for voice, rules in [(None, proposal.rules), *proposal.voices.items()]:
            where = _where([voice] if voice else [])
            shown = (
                f"    ? 모델의 제안(검토하세요) {key}: {_value(value)}{where}"
                for key, value in flatten(rules)
            )
            notes[proposal.line] += shown
    for line, reason in dropped:
        notes[line].append(f"    ✗ 모델의 제안을 쓰지 않습니다. {reason}")
    for reading in readings:
        yield one_line(f"{path}:{reading.line}: {reading.text}")
        yield from (one_line(f"    ✓ {_setting(setting)}") for setting in reading.settings)
        if reading.contradicts:
            yield f"    ! {reading.contradicts}행과 어긋나서 {reading.contradicts}행을 따릅니다."
        elif reading.excepted_by:
            yield f"    ! {reading.excepted_by}행의 예외를 가려낼 수 없어 모델에 조언으로만 전합니다."
        elif reading.is_guidance:
            what = "나머지는 검사할 수 없어" if reading.settings else "규칙으로 옮기지 못해"
            yield f"    ! {what} 모델에 조언으로만 전합니다."
            if reading.wordings:
                unknown = f"모르는 말: {', '.join(reading.unknown)}. " if reading.unknown else ""
                wordings = " / ".join(reading.wordings)
                yield one_line(f"      {unknown}예외 없는 규칙이라면 이런 꼴로 쓰세요: {wordings}")
        yield from map(one_line, notes[reading.line])
    compiled = sum(bool(reading.settings) for reading in readings)
    yield f"{len(readings)}개 항목 가운데 {compiled}개를 규칙으로 옮겼습니다."


def difference_lines(old_version: str, new_version: str, differences: Sequence[Difference]) -> Iterator[str]:
    yield f"버전 {old_version} → {new_version}"
    for difference in differences:
        values = " → ".join(_value(value) for value in (difference.old, difference.new) if value is not None)
        yield one_line(f"{_SIGNS[difference.kind]} {difference.key}: {values}{_where(difference.voices)}")
    if not differences:
        yield "바뀐 규칙이 없습니다."


def _setting(setting: Setting) -> str:
    value = (
        _value(setting.value) if not isinstance(setting.value, tuple) else "{} → {}".format(*setting.value)
    )
    return f"{setting.key}: {value}{_where(setting.voices)}"


def _value(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{word} → {_value(to)}" for word, to in value.items())
    if isinstance(value, tuple):
        return f"[{', '.join(value)}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _where(voices: Sequence[Voice]) -> str:
    return f" ({', '.join(VOICES[voice] for voice in voices)})" if voices else ""
