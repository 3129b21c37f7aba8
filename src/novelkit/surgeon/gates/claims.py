"""Negation and modality must stay on the words that had them."""

import re
from collections import Counter
from collections.abc import Iterable

from novelkit.korean.particles import agree
from novelkit.surgeon.gates.gains import is_denied, is_nobody
from novelkit.surgeon.gates.marks import NEGATIONS, Mark
from novelkit.surgeon.gates.meanings import SILENT, are_opposites
from novelkit.surgeon.gates.restyling import Restyling
from novelkit.surgeon.gates.words import Word

_NAMES = {
    **dict.fromkeys(NEGATIONS, "부정 표현"),
    **dict.fromkeys(("guess", "hearsay"), "추측이나 전해 들은 말의 표현"),
    **dict.fromkeys(("only", "also"), "보조사"),
    "respect": "높임 표현",
    "if": "조건 표현",
}
# 경고를 넘어선 선전포고 says what 경고가 아니라 선전포고 did.
_SURPASSING = re.compile(" (?:넘어|넘은|이상)")
_FUTURE = re.compile(" ?[것거겁터테]")
_AS_IF = re.compile(" ?듯이? ")
_CONTRAST = re.compile(r"지만|그러나|그런데|그래도|반면|[은는]데도|불구하고")
_CAUSE = re.compile(r"그래서|따라서|그러므로|그러니|때문|덕분|[했었았였]으니|[했었았였]기에|므로")


def claims_fault(change: Restyling) -> str | None:
    for old, new in change.alignment.pairs.items():
        if (name := _changed_mark(old, new, change)) is not None:
            return _reason(name, change.old(old))
    return _unpaired_fault(change) or _logic_fault(change)


def _reason(name: str, text: str) -> str:
    what = _NAMES.get(name, "가능, 의무, 의지 따위의 표현")
    return f"‘{text}’ 부분의 {what}{agree(what, '이')} 달라졌습니다. 뜻을 그대로 지키세요."


def _changed_mark(old: Word, new: Word, change: Restyling) -> str | None:
    had, has = Counter(mark.name for mark in old.marks), Counter(mark.name for mark in new.marks)
    if change.is_typed_alike(old, new):
        has["also"] = had["also"]
    if old.kind == "predicate" and had["not"] and not had["is_not"]:
        # 버린 것도 아니었다 is 버리지도 않았다.
        has["not"] += has.pop("is_not", 0)
    for mark in old.marks:
        if had[mark.name] > has[mark.name] and not _may_lose(mark, old, new, change):
            return mark.name
    return next(
        (
            name
            for name in has - had
            if (name in NEGATIONS or name not in had) and not _may_gain(name, old, change)
        ),
        None,
    )


def _may_lose(mark: Mark, old: Word, new: Word, change: Restyling) -> bool:
    if mark.name == "respect" and change.waives("level", old.sentence):
        return True
    if _moved_to_new_word(mark.name, new, change):
        return True
    policies = [policy for policy in change.policies_of(old.sentence) if policy.holds(mark.start)]
    if mark.name == "is_not" and policies and _SURPASSING.match(change.after.text, new.end):
        return True
    if mark.name in NEGATIONS:
        # 형언할 수 없는 감정 loses its word too; this word stays, so only an idiom's negation may go.
        return bool(policies) and not is_denied(old) and not is_denied(new)
    if any(policy.freedom != "rearrange" for policy in policies):
        return True
    # 비가 올 것 같았다. 늦을 것 같았다. Joined, the sentences need it once.
    shared = any(
        m.name == mark.name for w in change.after.words if w.sentence == new.sentence for m in w.marks
    )
    return change.waives("variety", old.sentence) and (shared or mark.name == "also")


def _moved_to_new_word(name: str, new: Word, change: Restyling) -> bool:
    """말이 없었다 became 말을 꺼내지 않았다."""
    return any(
        word.sentence == new.sentence and word.start > new.start and name in _names(word.marks)
        for word in change.alignment.gained
    )


def _may_gain(name: str, old: Word, change: Restyling) -> bool:
    policies = list(change.policies_of(old.sentence))
    lost = (
        word for word in change.alignment.lost if word.sentence == old.sentence and word.start > old.start
    )
    if any(name in _names(word.marks) for word in lost):
        return True
    if any(policy.waiver == "retraction" and policy.overlaps(old.span) for policy in policies):
        # 싫다기보다 두려웠다; or 웃는 척했다, where the correction repeated the verb.
        twins = (word for word in change.alignment.lost if word.stem == old.stem)
        return name == "is_not" or any(name in _names(twin.marks) for twin in twins)
    if name == "respect":
        return change.waives("level", old.sentence)
    if name == "if" and old.kind == "noun" and any(policy.freedom == "unfold" for policy in policies):
        # 솜씨라면 only names a topic, as 솜씨에 있어서 did.
        return True
    if name == "also" or name == "if":
        return change.waives("variety", old.sentence) and (
            name == "also" or bool({"will", "guess"} & _names(old.marks))
        )
    if name == "only" and change.waives("variety", old.sentence):
        # A fragment needs a predicate: 화로뿐이었다.
        return not old.ending and old.role == "other"
    if name == "only":
        # What is left of "not A but B".
        return any(policy.may_delete and policy.overlaps(old.span) for policy in policies)
    # 피곤해 보였다 says no more than 피곤한 듯했다.
    return name == "guess" and any(policy.is_about_perceiving for policy in policies)


def _unpaired_fault(change: Restyling) -> str | None:
    """Marks on words that came or went must balance, unless they were part of the finding."""
    alignment = change.alignment
    old = Counter(mark.name for word in change.before.words for mark in word.marks)
    new = Counter(mark.name for word in change.after.words for mark in word.marks)
    denials = sum(new[name] - old[name] for name in NEGATIONS)
    silences = sum(word.stem in SILENT for word in alignment.lost)
    silences = max(silences, sum(is_nobody(word, change) for word in alignment.gained))
    for word in alignment.gained:
        for name in _names(word.marks):
            is_surplus = denials > silences if name in NEGATIONS else new[name] > old[name]
            if is_surplus and not _claims_nothing(name, word, change.after.text):
                return _reason(name, change.new(word))
    for word in alignment.lost:
        for mark in word.marks:
            is_short = denials < 0 if mark.name in NEGATIONS else new[mark.name] < old[mark.name]
            if is_short and not _goes_with_word(mark, word, change):
                return _reason(mark.name, change.old(word))
    return None


def _claims_nothing(name: str, word: Word, text: str) -> bool:
    if name == "will":
        # 그러겠다고 했다 reports, and 기다릴 마음 foretells nothing.
        is_modifier = word.ending_tag == "ETM" and not _FUTURE.match(text, word.end)
        return is_modifier or word.ending.endswith(("다고", "다는"))
    if name == "guess":
        # 못마땅한 듯 tells how, as a gesture did.
        return bool(_AS_IF.match(text, word.end))
    return name in ("also", "only", "respect", "without")


def _goes_with_word(mark: Mark, word: Word, change: Restyling) -> bool:
    alignment = change.alignment
    is_replaced = word.sentence not in alignment.deleted
    policies = list(change.policies_of(word.sentence))
    is_inside = any(policy.holds(mark.start) for policy in policies)
    if mark.name not in NEGATIONS:
        is_shared = change.waives("variety", word.sentence) or change.waives("level", word.sentence)
        return is_inside or is_shared or not is_replaced or mark.name in ("also", "only", "respect")
    if not is_replaced or change.waives("sentence", word.sentence):
        return is_inside or word.sentence in alignment.emptied
    if any(new.stem in SILENT or are_opposites(word.stem, new.stem) for new in alignment.gained):
        return True
    # A denied modifier or alternative may go; a denied deed may not turn into another deed.
    is_main = word is [w for w in change.before.words if w.sentence == word.sentence][-1]
    return is_inside and (mark.name == "is_not" or not is_main)


def _logic_fault(change: Restyling) -> str | None:
    old, new = change.before.text, change.after.text
    contrast = len(_CONTRAST.findall(new)) - len(_CONTRAST.findall(old))
    cause = len(_CAUSE.findall(new)) - len(_CAUSE.findall(old))
    if contrast * cause < 0:
        return "앞뒤 내용의 관계(역접과 인과)가 바뀌었습니다. 같은 뜻의 이음말을 쓰세요."
    return None


def _names(marks: Iterable[Mark]) -> set[str]:
    return {mark.name for mark in marks}
