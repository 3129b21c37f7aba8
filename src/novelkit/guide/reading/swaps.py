"""“A” 대신 “B”: what an item rejects, what it asks for, and whether the two are terms."""

from collections.abc import Iterator, Sequence

from novelkit.guide.reading.clauses import Clause
from novelkit.guide.reading.setting import Setting, UnreadError
from novelkit.guide.reading.tokens import has

WANTED = "wanted"
"""The key of a term that is asked for, until it is paired with the terms that it replaces."""
_CHOICES = ("term", "dots", "divider", "curly", "straight")


def sides_of(words: Clause, stance: str | None) -> tuple[Clause, Clause] | None:
    for index, token in enumerate(words):
        before, after = words[:index], words[index + 1 :]
        if token.kind in ("arrow", "instead") or (token.kind == "as" and stance == "change"):
            return before, after
        if token.kind == "instead_of":
            return after, before
    for index in reversed(range(1, len(words))):
        # “A”는 “B”로
        before, after = words[:index], words[index:]
        is_marked = has(before[-1:], "+topic", "+object") and has(after, "+to")
        if is_marked and has(before, *_CHOICES) and has(after, *_CHOICES):
            return before, [token for token in after if token.kind not in ("spaced", "joined")]
    return None


def paired(settings: Sequence[Setting], *, is_about_terms: bool, may_illustrate: bool) -> Iterator[Setting]:
    """The settings, with each wanted term set against those that it replaces."""
    runs: list[list[Setting]] = [[]]
    for setting in settings:
        if (
            setting.key != WANTED
            and len({other.key for other in runs[-1]}) > 1
            and runs[-1][-1].key == WANTED
        ):
            runs.append([])
        runs[-1].append(setting)
    for run in runs:
        wanted = [str(setting.value) for setting in run if setting.key == WANTED]
        banned = [setting for setting in run if setting.key in ("forbidden.ngrams", "forbidden.names")]
        if wanted and (not banned or min(len(wanted), len(banned)) > 1):
            raise UnreadError
        yield from (setting for setting in run if setting.key != WANTED)
        for setting, new in ((setting, new) for setting in banned for new in wanted):
            old = str(setting.value)
            # Among advice, 슬픔 → 눈물 is an example, and 핸드폰 → 휴대폰 a spelling.
            if _is_rewrite(old, new, is_about_terms) or (may_illustrate and set(old).isdisjoint(new)):
                raise UnreadError
            yield Setting("forbidden.preferred", (old, new), setting.voices)


def _is_rewrite(old: str, new: str, is_about_terms: bool) -> bool:
    """착한 여자 → 손이 따뜻한 여자 shows how to write, and is no term."""
    if old.rstrip(".") == new.rstrip(".") and old != new:
        return True
    if old.replace(" ", "") == new.replace(" ", "") or old.startswith(("~", "-")):
        return False
    before, after = old.split(), new.split()
    if len(after) > 1 and new.endswith("다") and not old.endswith("다"):
        return True
    if is_about_terms:
        return len(after) > max(len(before), 2) and before[-1] == after[-1]
    longest = max(len(before), len(after))
    is_other_verb = new.endswith("다") and (longest > 1 or old[0] != new[0]) and old.endswith("다")
    return longest > 2 or is_other_verb or (longest == 2 and before[-1] == after[-1])
