"""Tense, speech level and mood, sentence by sentence."""

from novelkit.korean.speech import POLITE_LEVELS, ending_index
from novelkit.surgeon.gates.passage import Passage
from novelkit.surgeon.gates.policy import RewritePolicy
from novelkit.surgeon.gates.restyling import Restyling

_MOODS = {
    **dict.fromkeys(("자", "ㅂ시다", "읍시다"), "proposal"),
    **dict.fromkeys(("어라", "라", "으라", "거라", "너라", "ㅂ시오", "세요"), "command"),
    **dict.fromkeys(("ㄹ게", "을게", "ㄹ게요", "을게요"), "promise"),
}


def honorific_fault(change: Restyling) -> str | None:
    """The habit may rest on lines far away, so the Oracle can't be asked whether a line now keeps it."""
    for target in change.targets:
        wanted = target.expected_levels
        for number, sentence in enumerate(change.after.sentences):
            sources = [change.before.sentences[source] for source in change.alignment.sources(number)]
            text = sentence.of(change.after.text)
            is_spoken = change.after.voice_at(sentence.start) != "narration"
            is_touched = target.of(change.before.text) not in change.after.text
            if wanted and is_spoken and is_touched and any(map(target.overlaps, sources)):
                level = change.after.level(number)
                if level is not None and level not in wanted:
                    return f"‘{text[-20:]}’ 부분의 말투가 맞지 않습니다. {target.message}"
    return None


def manner_fault(change: Restyling) -> str | None:
    before, after, alignment = change.before, change.after, change.alignment
    questions = after.text.count("?") != before.text.count("?")
    if questions and not any(policy.waiver == "punctuation" for policy in change.policies):
        return "물음표가 생기거나 사라졌습니다. 묻는 문장과 그렇지 않은 문장을 그대로 두세요."
    for number, sentence in enumerate(after.sentences):
        sources = alignment.sources(number)
        text = sentence.of(after.text)
        if not sources or any(before.sentences[source].of(before.text) == text for source in sources):
            continue
        source = sources[-1]
        if not change.waives("tense", source) and not _keeps_tense(before, source, after, number):
            return f"‘{text[-20:]}’ 부분의 시제가 원문과 다릅니다. 시제를 그대로 지키세요."
        if not change.waives("level", source) and not _keeps_level(change, source, number):
            return f"‘{text[-20:]}’ 부분의 말투(종결 어미)가 원문과 다릅니다. 말투를 그대로 지키세요."
    for old, new in alignment.pairs.items():
        is_same_form = (
            old.ending == new.ending and old.ending_tag == "EC" and old.ending not in ("고", "으며", "며")
        )
        if is_same_form and old.is_past != new.is_past and not change.waives("tense", old.sentence):
            return f"‘{change.new(new)}’ 부분의 시제가 원문과 다릅니다. 시제를 그대로 지키세요."
    return None


def _may_fragment(policy: RewritePolicy) -> bool:
    return policy.waiver == "variety" or policy.freedom == "recast"


def _mood(passage: Passage, sentence: int) -> str | None:
    tokens = passage.tokens[sentence]
    index = ending_index(tokens)
    return None if index is None else _MOODS.get(tokens[index].form)


def _keeps_tense(before: Passage, source: int, after: Passage, number: int) -> bool:
    old, new = before.tense(source), after.tense(number)
    if old is None:
        # A fragment, or 갔던 것이다, takes the tense of what is around it.
        around = {before.tense(other) for other in range(len(before.sentences))} - {None}
        is_past = any(token.form in ("었", "던") for token in before.tokens[source])
        return new is None or new in (around or ({"past"} if is_past else {new}))
    if new is None:
        is_past = any(token.form in ("었", "던") for token in after.tokens[number])
        return after.level(number) is None or is_past == (old == "past")
    return old == new


def _keeps_level(change: Restyling, source: int, number: int) -> bool:
    before, after = change.before, change.after
    old, new = before.level(source), after.level(number)
    is_narration = before.voice_at(before.sentences[source].end - 1) == "narration"
    if _mood(before, source) != _mood(after, number):
        return False
    if old is None:
        around = {before.level(other) for other in range(len(before.sentences))} - {None}
        return new is None or (is_narration and new in (around or {"해라"}))
    if new is None:
        is_fragment = ending_index(after.tokens[number]) is None and old not in POLITE_LEVELS
        return is_fragment and is_narration and any(map(_may_fragment, change.policies_of(source)))
    return old == new
