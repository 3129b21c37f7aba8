"""Adding what `init` found to a glossary file, and changing nothing else in it."""

from collections.abc import Iterable
from hashlib import blake2b
from textwrap import wrap
from typing import Any

import tomlkit

from novelkit.document.cleaning import clean
from novelkit.glossary.model import Glossary, SpeechRule
from novelkit.settings.saving import extend_list

TEMPLATE = """\
# novelkit 용어집입니다. 여기 오른 말은 어떤 조사가 붙어도 고치지 않고, 이와 한 끗 다른 말은 오타로 알립니다.
# 마음대로 고치고 지우세요. novelkit init을 다시 돌려도 새로 찾은 것만 덧붙입니다.
version = 1

# 장소
places = []

# 그 밖의 고유 용어. 띄어쓰기도 여기 적은 대로 맞춥니다.
terms = []

# 누가 누구에게 쓰는 말투: 존댓말, 반말, 하십시오, 해요, 하오, 하게, 해라, 해.
# from은 그 말투가 시작되는 화입니다.
#   {speaker = "홍길동", listener = "성춘향", level = "반말", from = 40},
# learned가 붙은 줄은 원고에서 읽은 버릇이라 한 번씩 튀는 대사만 알립니다.
# learned를 지우면 어긋난 대사를 모두 알립니다.
speech = []

# 인물: "이름" = ["짧은 이름", "별명"]
[characters]

[init]
# 지운 항목을 다시 올리지 않으려고 init이 남기는 기록입니다.
offered = ""
"""
_CHECKSUMS_WIDTH = 100


def merge(text: str, current: Glossary, found: Glossary) -> tuple[str, Glossary]:
    """`text` is the file of `current`, with LF line ends. Gives the new file, and what was added to it."""
    offered = set(current.init.offered.split())
    listed = set(map(_key, current.words))
    pairs = {_key(current.people[rule.speaker], current.people[rule.listener]) for rule in current.speech}
    seen = set()

    def is_new(*entry: str) -> bool:
        key = _key(*entry)
        seen.add(key)
        return key not in offered and key not in listed and key not in pairs

    characters = {}
    people = dict(current.people)
    for name, forms in found.characters.items():
        new = [form for form in (name, *forms) if is_new(form)]
        # The writer may have filed the character under another of its names, or deleted it.
        owner = next((people[form] for form in (name, *forms) if people.get(form) in current.characters), "")
        if not owner and len(new) > len(forms):
            owner, new = name, new[1:]
        elif not (owner and new):
            people |= dict.fromkeys((name, *forms), owner) if owner else {}
            continue
        characters[owner] = tuple(new)
        people |= dict.fromkeys((name, *forms), owner)
    speech = [
        rule.model_copy(update={"speaker": people[rule.speaker], "listener": people[rule.listener]})
        for rule in found.speech
        if rule.speaker in people and rule.listener in people
    ]
    added = Glossary.model_construct(
        characters=characters,
        places=tuple(filter(is_new, found.places)),
        terms=tuple(filter(is_new, found.terms)),
        speech=tuple(rule for rule in speech if is_new(rule.speaker, rule.listener)),
    )
    return (text if seen <= offered else _written(text, added, offered | seen)), added


def add_speech(document: Any, rules: Iterable[SpeechRule]) -> None:
    for rule in rules:
        level = rule.level[0] if len(rule.level) == 1 else list(rule.level)
        is_inline = not isinstance(document.get("speech"), tomlkit.items.AoT)
        table = tomlkit.inline_table() if is_inline else tomlkit.table()
        table.update(rule.model_dump(by_alias=True, exclude_defaults=True) | {"level": level})
        extend_list(document, "speech", [table])


def _key(*entry: str) -> str:
    """The same however the words are spaced. A checksum, so that a search for a name finds only its entry."""
    return blake2b(">".join(entry).replace(" ", "").encode(), digest_size=4).hexdigest()


def _written(text: str, added: Glossary, offered: Iterable[str]) -> str:
    document: Any = tomlkit.parse(text)
    extend_list(document, "places", added.places)
    extend_list(document, "terms", added.terms)
    add_speech(document, added.speech)
    for name, forms in added.characters.items():
        table = document.setdefault("characters", tomlkit.table())
        key = next((key for key in table if _key(clean(key)) == _key(name)), name)
        if key in table:
            extend_list(table, key, forms, multiline=False)
        else:
            table[key] = list(forms)
    checksums = "\n".join([*wrap(" ".join(sorted(offered)), _CHECKSUMS_WIDTH), ""])
    document.setdefault("init", tomlkit.table())["offered"] = tomlkit.string(checksums, multiline=True)
    return tomlkit.dumps(document)
