"""Clauses with a number: lengths, budgets, blank lines and sources."""

from collections.abc import Iterator, Sequence

from novelkit.guide.reading.setting import Setting, UnreadError
from novelkit.guide.reading.tokens import QUANTITIES, Token, has

# The side that a bound limits, and what to add to its number. A ban on 3,000자 미만 is a least length.
_ASKED = {"min": ("min", 0), "max": ("max", 0), "over": ("min", 1), "under": ("max", -1)}
_BANNED = {"min": ("max", -1), "max": ("min", 1), "over": ("max", 0), "under": ("min", 0)}
_EPISODE_SIZES = range(1000, 20_001)


def read_limits(tokens: Sequence[Token], stance: str | None) -> list[Setting]:
    kinds = {token.kind for token in tokens} - {"bound", "size", "only", "split", *QUANTITIES}
    if "if" in kinds:
        # 다섯 문장을 넘으면 나눈다
        if not has(tokens, "split") and stance != "ban":
            raise UnreadError
        kinds, stance = kinds - {"if"}, "ban"
    elif has(tokens, "split") and has(tokens, "bound=min", "bound=over"):
        stance = "ban" if stance == "use" else "unclear"
    elif stance is None and has(tokens[-1:], "part") and not has(tokens, "bound=max", "bound=under"):
        # 100자 이상의 문장 names a thing, and doesn't say whether it is wanted.
        raise UnreadError
    units = {token.kind for token in tokens if token.kind in QUANTITIES}
    parts = {token.value for token in tokens if token.kind == "part"}
    if len(units) != 1 or stance not in (None, "use", "ban", "allow"):
        raise UnreadError
    unit, limits = units.pop(), dict(_limits(tokens, stance))
    if unit == "times" and parts == {"paragraph", "sentence"}:
        unit, parts = "sentences", {"paragraph"}
    if (
        unit == "lines"
        and "blank" in kinds
        and kinds - {"joined"} <= {"blank", "repeated", "between", "part", "spaced"}
    ):
        return _only("max", limits, "layout.max_blank_lines", parts <= {"paragraph"})
    if unit != "times":
        spaces = {token.value for token in tokens if token.kind == "spaces"}
        if not kinds <= {"part", "spaces", "each"} or len(spaces) > 1:
            raise UnreadError
        return _lengths(parts, unit + "_without_spaces" * (spaces == {"without"}), limits)
    if "source" in kinds and kinds <= {"source", "part", "claim"}:
        per_paragraph = [Setting("citation.per_paragraph", True)] if parts else []
        return _only("min", limits, "citation.min_sources", parts <= {"paragraph"}) + per_paragraph
    if kinds == {"part"} and parts != {"episode"}:
        return _only("max", limits, "structure.bullet_max", parts == {"list"})
    counted = list(dict.fromkeys(token.value for token in tokens if token.kind in ("term", "mark")))
    # Of several words, the number may be each one's or the sum.
    is_clear = len(counted) == 1 or "each" in kinds
    if parts != {"episode"} or not is_clear or not kinds <= {"part", "term", "mark", "category", "each"}:
        raise UnreadError
    _only("max", limits, "", bool(counted))
    return [Setting("budget.per_episode", (word, limits["max"])) for word in counted]


def _limits(tokens: Sequence[Token], stance: str | None) -> Iterator[tuple[str, int]]:
    numbers = [
        int(number) for token in tokens if token.kind in QUANTITIES for number in token.value.split("-")
    ]
    bounds = list(dict.fromkeys(token.value for token in tokens if token.kind == "bound"))
    if len(numbers) == 2 and not bounds and stance != "ban" and any("-" in token.value for token in tokens):
        bounds = ["min", "max"]
    if not bounds and stance != "ban" and any("only" in t.particles for t in tokens if t.kind == "times"):
        bounds = ["max"]
    if not bounds and stance in (None, "allow") and has(tokens, "times") and has(tokens, "term", "mark"):
        bounds = ["max"]
    if stance == "ban" and bounds == ["max", "over"]:
        bounds = ["over"]
    sides = [(_BANNED if stance == "ban" else _ASKED)[bound] for bound in bounds]
    if len(numbers) != len(bounds) or len(dict(sides)) != len(sides):
        raise UnreadError
    if stance == "allow" and "max" not in bounds:
        raise UnreadError
    for number, (side, step) in zip(numbers, sides, strict=True):
        if number + step < 1:
            raise UnreadError
        yield side, number + step


def _only(side: str, limits: dict[str, int], key: str, is_clear: bool) -> list[Setting]:
    if not is_clear or set(limits) != {side}:
        raise UnreadError
    return [Setting(key, limits[side])]


def _lengths(parts: set[str], unit: str, limits: dict[str, int]) -> list[Setting]:
    if not parts and unit.startswith("characters") and all(n in _EPISODE_SIZES for n in limits.values()):
        parts = {"episode"}
    if len(parts) != 1 or unit not in ("characters", "characters_without_spaces", "words", "sentences"):
        raise UnreadError
    part = parts.pop()
    # 문단은 2~4문장 describes the usual paragraph, and is no ban on a line of dialogue.
    is_typical = part != "episode" and len(limits) == 2
    is_reversed = limits.get("min", 0) > limits.get("max", limits.get("min", 0))
    if (
        part == "list"
        or (part, unit) == ("sentence", "sentences")
        or is_reversed
        or (is_typical and limits["min"] > 1)
    ):
        raise UnreadError
    keys = {side: f"length.{part}.{unit}.{side}" for side in limits}
    if (part, unit) == ("sentence", "words"):
        keys["max"] = "structure.max_sentence_length"
    return [Setting(keys[side], number) for side, number in limits.items() if (side, number) != ("min", 1)]
