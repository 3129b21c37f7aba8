"""Who says a line, and to whom, where the text leaves no doubt. Nothing is guessed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from novelkit.checks.serial.beats import Beat, Quote, Sentence, sentences_of
from novelkit.checks.serial.cast import SOMEONE
from novelkit.korean.actions import ANSWERING, ASKING
from novelkit.korean.people import TITLES

_BEFORE, _AFTER = -1, 1
# Whoever is named within this many paragraphs may be the one who is spoken to.
_EARSHOT = 8
_BESIDE = 4
# By this many tags a chapter shows on which side of a line its writer puts them.
_CUSTOM = 3


@dataclass(slots=True)
class Block:
    """A paragraph. If anyone speaks in it, it is one turn."""

    scene: int
    start: int
    end: int
    beats: list[Beat]
    quotes: list[Quote]
    sentences: list[Sentence]
    present: set[str]
    called: str
    speaker: str = ""
    """SOMEONE if the text gives it to a person without a name, or to two."""
    listener: str = ""
    is_stated: bool = False
    """The text names both of them."""
    is_aside: bool = False
    is_addressed: bool = False
    """The text shows that it is said to the listener, whatever its ending."""
    is_tag: bool = False
    """It has no line of its own, and says who speaks beside it."""


def attribute(beats: Sequence[Beat]) -> list[Block]:
    """The turns, in order. A speaker or listener that is not certain is empty."""
    scenes = [list(scene) for _, scene in groupby(_blocks(beats), key=lambda block: block.scene)]
    sides = [_tag_sides(scene) for scene in scenes]
    custom = Counter(side for own in sides for side in own.values())
    usual = next((side for side in (_BEFORE, _AFTER) if custom[side] >= _CUSTOM * (1 + custom[-side])), 0)
    for scene, own in zip(scenes, sides, strict=True):
        for index, block in enumerate(scene):
            if block.quotes:
                _read_own_tags(block)
            elif index in own and (side := own[index] or usual):
                block.is_tag = len(block.sentences) == 1
                _read_tag(scene[index + side], block.sentences[-1 if side == _AFTER else 0])
        _read_exchanges(scene)
    turns = [block for scene in scenes for block in scene if block.quotes]
    for turn in turns:
        turn.speaker, turn.listener = (name.removeprefix(SOMEONE) for name in (turn.speaker, turn.listener))
    return turns


def _blocks(beats: Sequence[Beat]) -> Iterator[Block]:
    for _, group in groupby(beats, key=lambda beat: beat.paragraph.number):
        own = list(group)
        quotes = [beat for beat in own if isinstance(beat, Quote)]
        sentences = sentences_of(own)
        present = {person for sentence in sentences for person in sentence.present}
        called = next((quote.called for quote in quotes if quote.called), "")
        if called not in ("", SOMEONE) and called not in TITLES:
            present.add(called)
        start, end = own[0].span.start, own[-1].span.end
        yield Block(own[0].paragraph.scene, start, end, own, quotes, sentences, present, called)


def _read_tag(turn: Block, tag: Sentence) -> None:
    turn.is_aside |= tag.is_aside
    if not tag.subject:
        return
    is_clear = not tag.is_crowded and tag.subject != turn.called and turn.speaker in ("", tag.subject)
    turn.speaker = tag.subject if is_clear else SOMEONE
    if tag.verb and tag.addressee not in ("", tag.subject):
        turn.listener = tag.addressee
    turn.is_addressed |= bool(turn.listener) or tag.verb in ASKING or tag.verb in ANSWERING


def _read_own_tags(turn: Block) -> None:
    """A line belongs to the one person who acts in its paragraph, or else to whoever is said to speak."""
    subjects = {sentence.subject for sentence in turn.sentences} - {""}
    if len(turn.quotes) > 1 and len(subjects) > 1:
        turn.speaker = SOMEONE
        return
    for index, beat in enumerate(turn.beats):
        if isinstance(beat, Quote):
            if beat.host and beat.host.verb:
                _read_tag(turn, beat.host)
        elif any(isinstance(other, Quote) for other in turn.beats[max(0, index - 1) : index + 2]):
            is_reacting = beat.heard or beat.is_silent or (index and beat.is_new_voice)
            if not is_reacting and (beat.verb or len(subjects) == 1):
                _read_tag(turn, beat)


def _bare(scene: Sequence[Block], index: int) -> Block | None:
    """The turn here, if there is one and it has no narration of its own."""
    is_bare = 0 <= index < len(scene) and scene[index].quotes and not scene[index].sentences
    return scene[index] if is_bare else None


def _tag_sides(scene: Sequence[Block]) -> dict[int, int]:
    """For each paragraph that tags a line, on which side that line is; 0 if it could be either."""
    sides = {}
    for index, block in enumerate(scene):
        if block.quotes:
            continue
        first, last = block.sentences[0], block.sentences[-1]
        before = _bare(scene, index - 1) if first.verb or first.is_quotative else None
        after = _bare(scene, index + 1) if last.verb else None
        if before and (first.heard or first.is_new_voice or before.called == first.subject != ""):
            before = None
        if before and after:
            sides[index] = _side_by_content(before, block, after)
        elif before or after:
            sides[index] = _BEFORE if before else _AFTER
    # In a chain of lines and tags, a tag at either end shows which way all of them face.
    for side in (_AFTER, _BEFORE):
        for index in sorted(sides, reverse=side == _BEFORE):
            other = index - 2 * side
            if not sides[index] and sides.get(other) == side and scene[other].present != scene[index].present:
                sides[index] = side
    return sides


def _side_by_content(before: Block, tag: Block, after: Block) -> int:
    first, last = tag.sentences[0], tag.sentences[-1]
    if first.is_quotative or after.called == last.subject != "":
        return _BEFORE
    asked_before, asked_after = before.quotes[-1].is_question, after.quotes[0].is_question
    if asked_before != asked_after:
        if last.verb in ASKING:
            return _BEFORE if asked_before else _AFTER
        if last.verb in ANSWERING:
            return _AFTER if asked_before else _BEFORE
    return 0


def _people(blocks: Sequence[Block]) -> set[str]:
    return {person for block in blocks for person in (*block.present, block.speaker) if person}


def _only_two(scene: Sequence[Block], index: int) -> set[str]:
    """The two who are right beside a turn, if nobody else is in earshot."""
    close = _people(scene[max(0, index - _BESIDE) : index + 2])
    if len(close) < 2:
        close |= _people(scene[index : index + _BESIDE + 1])
    is_private = _people(scene[max(0, index - _EARSHOT) : index]) <= close
    return close if is_private and len(close) == 2 and SOMEONE not in close else set()


def _read_exchanges(scene: Sequence[Block]) -> None:
    """An answer goes to whoever asked. Where only two are present, one speaks and the other hears."""
    asking = None
    for index, turn in enumerate(scene):
        if not turn.quotes:
            asking = asking if turn.is_tag else None
            continue
        two, is_tagged = _only_two(scene, index), bool(turn.speaker)
        if turn.called:
            turn.is_addressed = True
            # 부장님 is 박 부장. Another title is the other's only if the other has just spoken.
            bearers = [person for person in two if person.endswith(turn.called)]
            spoke = {block.speaker for block in scene[max(0, index - 2) : index + 3]}
            is_other = turn.called in TITLES and not bearers and two and two <= spoke
            turn.listener = bearers[0] if len(bearers) == 1 else turn.listener if is_other else turn.called
        turn.is_stated = bool(turn.speaker and turn.listener)
        is_question = turn.quotes[-1].is_question
        if asking and two == {asking.speaker, asking.listener} and not (turn.sentences or is_question):
            turn.speaker = turn.speaker or asking.listener
        if asking and turn.speaker not in ("", asking.speaker):
            turn.listener = turn.listener or asking.speaker
        if len(others := two - {turn.speaker, turn.listener}) == 1:
            turn.speaker, turn.listener = turn.speaker or min(others), turn.listener or min(others)
        if asking and (asking.speaker, asking.listener) == (turn.listener, turn.speaker):
            asking.is_addressed = turn.is_addressed = True
        # One inference is never the ground for another.
        asking = turn if is_question and (is_tagged or turn.called) and not turn.is_aside else None
