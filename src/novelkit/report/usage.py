"""What a model was sent and what it cost, or would cost."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from novelkit.core.result import Usage
from novelkit.llm.catalog import dollars
from novelkit.llm.meter import Meter
from novelkit.surgeon.estimate import Estimate


def usage_lines(meter: Meter, given_up: Counter[str]) -> Iterator[str]:
    """`given_up` counts, by its last reason, each job for which no reply could be used."""
    usage = meter.usage
    reused = sum(row.reused_replies for row in usage)
    answered = sum(row.calls for row in usage)
    failed = max(0, meter.calls - answered)
    yield _joined(
        f"모델 호출 {answered + failed:,}번",
        f"그중 실패 {failed:,}번" if failed else "",
        f"저장된 답 {reused:,}개 재사용" if reused else "",
        _cost(usage),
    )
    for row in filter(lambda row: row.calls, usage):
        sent = _joined(
            "" if row.temperature is None else f"temperature {row.temperature:g}",
            f"effort {row.effort}" if row.effort else "",
            "batch" if row.batched else "",
        )
        cached = f"프롬프트 캐시 읽기 {row.cache_read_tokens:,} · 쓰기 {row.cache_write_tokens:,}"
        yield f"  {row.model}{f' ({sent})' if sent else ''}: " + _joined(
            f"호출 {row.calls:,}번",
            _tokens([row]),
            cached if row.cache_read_tokens or row.cache_write_tokens else "",
        )
    for reason, _ in given_up.most_common(1):
        yield f"답을 쓰지 못해 {given_up.total():,}곳은 그대로 두었습니다. 가장 흔한 까닭: {reason}"


def usage_record(meter: Meter) -> dict[str, Any]:
    return {**_record(meter.usage), "calls": meter.calls, "stopped": meter.stopped}


def estimate_lines(estimate: Estimate) -> Iterator[str]:
    yield f"모델에 맡길 일은 {estimate.jobs:,}건입니다. 아직 아무것도 보내지 않았습니다."
    if not estimate.jobs:
        return
    for label, meter in (("한 번에 통과하면", estimate.smooth), ("아무리 많아도", estimate.ceiling)):
        usage = meter.usage
        sent = [replace(row, input_tokens=row.input_tokens + row.cache_write_tokens) for row in usage]
        yield f"  {label}: " + _joined(
            f"호출 {sum(row.calls for row in usage):,}번", _tokens(sent), _cost(usage)
        )
        yield "    " + _joined(*(f"{row.model} {row.calls:,}번" for row in usage))
    yield "  한도를 두려면 덧붙일 옵션: --max-calls, --max-tokens"


def ceiling_line(estimate: Estimate) -> str:
    low, high = (
        _joined(f"호출 {sum(row.calls for row in meter.usage):,}번", _cost(meter.usage))
        for meter in (estimate.smooth, estimate.ceiling)
    )
    return f"예상: {low} (아무리 많아도 {high})"


def estimate_record(estimate: Estimate) -> dict[str, Any]:
    return {
        "jobs": estimate.jobs,
        "low": _record(estimate.smooth.usage),
        "high": _record(estimate.ceiling.usage),
    }


def _record(usage: Sequence[Usage]) -> dict[str, Any]:
    cost = dollars(usage)
    return {
        "calls": sum(row.calls for row in usage),
        "dollars": cost and round(cost, 6),
        "models": [asdict(row) for row in usage],
    }


def _tokens(usage: Sequence[Usage]) -> str:
    tokens_in, tokens_out = sum(row.input_tokens for row in usage), sum(row.output_tokens for row in usage)
    return f"입력 {tokens_in:,} · 출력 {tokens_out:,} 토큰" if tokens_in or tokens_out else ""


def _cost(usage: Sequence[Usage]) -> str:
    cost = dollars(usage)
    return "" if not cost else "$0.01 미만" if cost < 0.01 else f"약 ${cost:,.2f}"


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))
