"""Which of an episode's nouns are people, and the part that they play in each sentence."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from novelkit.checks.serial.beats import Beat, Quote, Sentence, sentences_of
from novelkit.checks.serial.words import Noun
from novelkit.korean.actions import BODY, FACE, UTTERANCES
from novelkit.korean.particles import (
    CALL_TAIL,
    COMPANION_TAIL,
    DATIVE_TAIL,
    FAMILIAR_TAILS,
    OWNER_TAIL,
    SUBJECT_TAIL,
)
from novelkit.korean.people import AUDIENCE, ELDERS, KIN, PEOPLE, SURNAMES, TITLES, UNNAMED, given_name

NARRATOR = "나"
SOMEONE = "?"
"""A person whom the sentence doesn't name: 그, 그녀, 누군가."""

_TITLES_AFTER = {"proper": TITLES, "coined": ELDERS, "compound": ELDERS}
_BEFORE_CALL = re.compile(r"[\"“「『,.?!…~―—-] *\Z")
_AFTER_CALL = re.compile(r" *[,.!?…~\"”」』]")
# With a space after them these are far oftener "this", "one" and "former".
_SURE_SURNAMES = SURNAMES - {"이", "한", "전", "제", "나"}


class Cast:
    def __init__(self, text: str, nouns: Sequence[Noun], beats: Sequence[Beat], known: Mapping[str, str]):
        """Fills in the people of `beats`. `known` maps the glossary's names and short forms to names."""
        self._text = text
        self.as_person: Counter[str] = Counter()
        """How often each stem speaks, is spoken to or has a face."""
        self.as_name: Counter[str] = Counter()
        """How often it stands where only a name can: 서진아, 서진 씨, 서진 팀장."""
        sentences = sentences_of(beats)
        self.as_person.update(filter(None, map(_actor, sentences)))
        for noun, following in pairwise([*nouns, *nouns[:1]]):
            self._count(noun, following.stem if following.start == noun.end + 1 else "")
        self.people = self._people(nouns, sentences, known)
        """One name for all the forms that the episode has of each person."""
        for sentence in sentences:
            self._read_roles(sentence)
        for beat in beats:
            if isinstance(beat, Quote):
                beat.called = self._called(beat.nouns)

    def _count(self, noun: Noun, neighbour: str) -> None:
        stem, tail = noun.stem, noun.tail
        if len(stem) < 2 or noun.tag == "NP":
            return
        after = self._text[noun.end : noun.end + 1]
        is_called = after == "," and (tail == "아" or (tail == "야" and noun.is_name_like))
        if not tail:
            is_titled = neighbour == "씨" or neighbour in _TITLES_AFTER.get(noun.kind, ())
            self.as_name[stem] += is_titled and after == " "
        elif tail[0] == "씨" or is_called or (len(stem) == 2 and tail in FAMILIAR_TAILS):
            self.as_name[stem] += 1
        elif DATIVE_TAIL.fullmatch(tail) or (tail == "의" and neighbour in FACE):
            self.as_person[stem] += 1

    def _people(
        self, nouns: Sequence[Noun], sentences: Sequence[Sentence], known: Mapping[str, str]
    ) -> dict[str, str]:
        stems = {noun.stem for noun in nouns if len(noun.stem) > 1 and noun.tag != "NP"}
        people = {stem for stem in stems if self.as_person[stem] or self.as_name[stem] or stem in known}
        subjects = Counter(
            noun.stem for noun in nouns if noun.is_name_like and SUBJECT_TAIL.fullmatch(noun.tail)
        )
        people |= {stem for stem, count in subjects.items() if count >= 2 and len(stem) > 1}
        people |= {noun.stem for sentence in sentences for noun in sentence.nouns if _may_act(noun)}
        names = {stem: known.get(stem, stem) for stem in people - BODY}
        unusual = {noun.stem for noun in nouns if noun.kind != "common"}
        full_names = [stem for stem in sorted(unusual) if given_name(stem) in stems - PEOPLE]
        bearers = Counter(map(given_name, full_names))
        for full in full_names:
            given = given_name(full)
            if bearers[given] == 1 and (full in names or given in names):
                names[full] = known.get(full, full)
                names[given] = known.get(given, names[full])
        return names

    def _person(self, nouns: Sequence[Noun], index: int) -> str:
        """Whom the noun names, with the word before it if it is a title or a surname: 허 노인, 도윤 선배."""
        noun = nouns[index]
        if noun.stem in UNNAMED:
            return SOMEONE
        if noun.tag == "NP":
            return NARRATOR if noun.stem == NARRATOR else ""
        before = nouns[index - 1]
        if not before.tail and before.end + 1 == noun.start and self._text[before.end] == " ":
            is_named = before.stem in self.people and before.stem not in PEOPLE
            is_title = noun.stem in TITLES - KIN or noun.stem in ELDERS
            if is_title and before.stem in _SURE_SURNAMES:
                return f"{before.stem} {noun.stem}"
            if (is_title and (is_named or before.is_name_like)) or (is_named and noun.is_name_like):
                return self.people.get(before.stem, before.stem)
        return self.people.get(noun.stem, noun.stem if noun.stem in PEOPLE else "")

    def _read_roles(self, sentence: Sentence) -> None:
        nouns = sentence.nouns
        subjects: list[str] = []
        topic = owner = ""
        for index, noun in enumerate(nouns):
            person = self._person(nouns, index)
            if not person:
                continue
            tail = noun.tail
            following = nouns[index + 1] if index + 1 < len(nouns) else noun
            if SUBJECT_TAIL.fullmatch(tail) or self._text[noun.start : noun.end] in ("난", "그년"):
                subjects.append(person)
                topic = topic or (person if tail.endswith(("은", "는")) else "")
            elif "들" in tail:
                subjects += [SOMEONE] * tail.endswith(("이", "은", "도"))
            elif DATIVE_TAIL.fullmatch(tail):
                sentence.addressee = person
            elif noun.tag != "NP" and (person == SOMEONE or person in PEOPLE) and tail in ("", "을", "를"):
                # 병사를 붙잡고 물었다: a bystander may be the one who is spoken to.
                sentence.addressee = sentence.addressee or SOMEONE
            elif COMPANION_TAIL.fullmatch(tail):
                sentence.present.add(person)
            elif OWNER_TAIL.fullmatch(tail) and following.stem in UTTERANCES and following.tail == "에":
                sentence.heard = person
            elif OWNER_TAIL.fullmatch(tail) and following.stem in BODY:
                sentence.present.add(person)
                owner = owner or (person if SUBJECT_TAIL.fullmatch(following.tail) else "")
        sentence.subject = topic or (subjects[-1] if subjects else owner)
        sentence.is_crowded = len(set(subjects)) > 1
        sentence.present |= {*subjects, sentence.addressee, sentence.heard}
        sentence.present -= {"", SOMEONE}

    def _called(self, nouns: Sequence[Noun]) -> str:
        """A name or title that is set off at either end of one of a line's sentences; SOMEONE for a crowd."""
        text = self._text
        for index, noun in enumerate(nouns):
            if noun.stem in AUDIENCE:
                return SOMEONE
            if (
                noun.tag == "NP"
                or not CALL_TAIL.fullmatch(noun.tail)
                or not _AFTER_CALL.match(text, noun.end)
            ):
                continue
            person = self._person(nouns, index)
            is_role = person in PEOPLE
            if person in ("", SOMEONE) or (is_role and person not in TITLES):
                continue
            is_two_words = person != self.people.get(noun.stem, noun.stem)
            start = nouns[index - is_two_words].start
            before = _BEFORE_CALL.search(text, max(0, start - 4), start)
            if not before or text[noun.end] == "?":
                continue
            has_comma = text[noun.end] == "," or before[0][0] == ","
            if has_comma or (noun.tail != "야" and (noun.tail or is_two_words or is_role)):
                return person
        return ""


def _may_act(noun: Noun) -> bool:
    """A narrated subject that looks like a name. Better one person too many in a scene than one too few."""
    is_name = noun.is_name_like or (noun.kind == "compound" and bool(given_name(noun.stem)))
    return is_name and len(noun.stem) > 1 and noun.tail in ("은", "는", "이", "가")


def _actor(sentence: Sentence) -> str:
    """The one subject of a sentence that speaks, or that moves a part of the body."""
    subjects = [noun for noun in sentence.nouns if SUBJECT_TAIL.fullmatch(noun.tail)]
    if len(subjects) != 1 or subjects[0].stem in BODY:
        return ""
    moved = {noun.stem for noun in sentence.nouns if noun.tail in ("을", "를")}
    if subjects[0].kind == "common":
        is_gesture = not moved.isdisjoint(("고개", "한숨"))
    else:
        is_gesture = sentence.is_human or not moved.isdisjoint(BODY)
    return subjects[0].stem if sentence.verb or is_gesture else ""
