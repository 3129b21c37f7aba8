"""Who speaks, by the narration beside a line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from novelkit.checks.serial.beats import Beat, Quote, Sentence, sentences_of
from novelkit.checks.serial.cast import SOMEONE
from novelkit.korean.actions import ANSWERING, ASKING, OPENING
from novelkit.korean.people import TITLES

GUESS, LIKELY, SURE, TAGGED = 1, 2, 3, 4
"""SURE is from several signs that agree; TAGGED is what the text says outright, or as good as."""

_BEFORE, _AFTER = -1, 1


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
    sureness: int = 0
    listener: str = ""
    listener_sureness: int = 0
    is_between_two: bool = False
    """The speaker and the listener are beyond doubt, though perhaps not which is which."""
    is_aside: bool = False
    closes: bool = False
    """It has no line of its own, and says who spoke in the paragraph before."""
    opens: bool = False


def tagged_scenes(beats: Sequence[Beat]) -> list[list[Block]]:
    scenes = [list(scene) for _, scene in groupby(_blocks(beats), key=lambda block: block.scene)]
    sides = [_tag_sides(scene) for scene in scenes]
    custom = Counter(side for own in sides for side in own.values())
    for scene, own in zip(scenes, sides, strict=True):
        for index, block in enumerate(scene):
            if block.quotes:
                _read_own_tags(block)
            elif index in own:
                _read_tag(scene, index, own[index], custom)
        _read_actions(scene, custom)
    return scenes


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


def _assign(turn: Block, sentence: Sentence, sureness: int, speaker: str = "") -> None:
    if not speaker and sentence.is_crowded:
        sureness = min(LIKELY, sureness - 1)
    speaker = speaker or sentence.subject
    turn.is_aside |= sentence.is_aside
    if not speaker or speaker == turn.called != SOMEONE or sureness < turn.sureness:
        return
    if sureness == turn.sureness and speaker != turn.speaker:
        turn.speaker, turn.sureness = "", 0
        return
    turn.speaker, turn.sureness = speaker, max(sureness, LIKELY if speaker == turn.speaker else GUESS)
    if sentence.verb and sentence.addressee not in ("", SOMEONE, speaker) and sentence.heard != speaker:
        turn.listener, turn.listener_sureness = sentence.addressee, TAGGED


def _only_subject(sentences: Sequence[Sentence]) -> str:
    named = {sentence.subject for sentence in sentences} - {"", SOMEONE}
    return named.pop() if len(named) == 1 else ""


def _read_own_tags(turn: Block) -> None:
    beats, only = turn.beats, _only_subject(turn.sentences)
    if len(turn.quotes) > 1 and not only and any(sentence.present for sentence in turn.sentences):
        # Two people may speak in this paragraph.
        turn.speaker, turn.sureness = SOMEONE, TAGGED
        return
    for index, beat in enumerate(beats):
        is_after = index > 0 and isinstance(beats[index - 1], Quote)
        is_before = index + 1 < len(beats) and isinstance(beats[index + 1], Quote)
        sentence = beat.host if isinstance(beat, Quote) else beat if is_after or is_before else None
        if sentence is None or sentence.is_silent:
            continue
        if isinstance(beat, Quote):
            sureness = TAGGED if sentence.verb else LIKELY if beat.span.start == sentence.span.start else 0
        elif is_after and sentence.heard:
            _assign(turn, sentence, TAGGED, sentence.heard)
            continue
        else:
            sureness = TAGGED if sentence.verb or (is_after and is_before) or only else LIKELY
        if sentence.subject in ("", SOMEONE) and only:
            _assign(turn, sentence, min(sureness, LIKELY), only)
        else:
            _assign(turn, sentence, sureness)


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
    # A blank line on one side only ties it to the other.
    gap_before, gap_after = tag.start - before.end, after.start - tag.end
    if gap_before != gap_after and min(gap_before, gap_after) == 1:
        return _BEFORE if gap_before == 1 else _AFTER
    asked_before, asked_after = before.quotes[-1].is_question, after.quotes[0].is_question
    if asked_before != asked_after:
        if last.verb in ASKING:
            return _BEFORE if asked_before else _AFTER
        if last.verb in ANSWERING:
            return _AFTER if asked_before else _BEFORE
    return 0


def _read_tag(scene: Sequence[Block], index: int, side: int, custom: Counter[int]) -> None:
    """`custom` counts the chapter's tags by their side."""
    block, sureness = scene[index], TAGGED
    if not side:
        opens = block.sentences[-1].verb in OPENING
        side = _AFTER if opens or custom[_AFTER] >= custom[_BEFORE] else _BEFORE
        margin = custom[side] - 3 * custom[-side]
        sureness = SURE if margin >= 3 else LIKELY if opens or margin > 0 else GUESS
    tag = block.sentences[-1 if side == _AFTER else 0]
    if side == _BEFORE and not (tag.verb or tag.is_quotative):
        return
    block.closes, block.opens = side == _BEFORE, side == _AFTER
    if side == _AFTER and tag.subject in ("", SOMEONE) and (only := _only_subject(block.sentences)):
        _assign(scene[index + side], tag, min(sureness, LIKELY), only)
    else:
        _assign(scene[index + side], tag, sureness if tag.verb else LIKELY)


def _read_actions(scene: Sequence[Block], custom: Counter[int]) -> None:
    """Whoever acts beside a line often says it, on the side where this writer puts tags."""
    opens, closes = custom[_AFTER] > custom[_BEFORE], custom[_BEFORE] > 2 * custom[_AFTER]
    for index, block in enumerate(scene):
        if block.quotes:
            continue
        first, last = block.sentences[0], block.sentences[-1]
        before, after = _bare(scene, index - 1), _bare(scene, index + 1)
        if before and first.heard:
            _assign(before, first, TAGGED, first.heard)
        elif before and not opens and not (first.verb or first.is_silent or first.is_new_voice):
            _assign(before, first, LIKELY if closes else GUESS)
        if after and not (block.opens or (block.closes and first is last) or last.is_silent):
            only = _only_subject(block.sentences)
            is_clear = (
                only == last.subject and len(block.sentences) <= 2 and (opens or not (before or closes))
            )
            _assign(after, last, LIKELY if is_clear else GUESS, only if last.subject in ("", SOMEONE) else "")
