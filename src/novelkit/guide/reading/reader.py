"""An item's settings. It has some only if every clause, and so every word, fits a form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from novelkit.core.finding import PROSE_VOICES, Voice
from novelkit.guide.layers import ADDITIVE, reach_of
from novelkit.guide.reading.clauses import Clause, read_clauses
from novelkit.guide.reading.context import Context
from novelkit.guide.reading.forms import apply_forms, names_a_voice, nearest_wordings
from novelkit.guide.reading.limits import read_limits
from novelkit.guide.reading.setting import PERSONAL, Setting, UnreadError
from novelkit.guide.reading.swaps import WANTED, paired, sides_of
from novelkit.guide.reading.tokens import QUANTITIES, STANCES, Token, has, voices_in
from novelkit.guide.reading.vocabulary import read_data

_SUBJECTS = ("mark", "term", "part", "spaces", "scene_break", "auxiliary", "quotes", "source", "blank")
_WHOLE_CHAPTER = ("layout.", "length.episode", "structure.bullet_max")
_MOST_UNKNOWN_WORDS = 4


@dataclass(frozen=True, slots=True)
class Meaning:
    settings: tuple[Setting, ...] = ()
    is_partial: bool = False
    """It asks for more than its settings check, as a ban on a kind of word that names only some does."""
    is_stated: bool = False
    """It says something of its topic. 곧은 따옴표 alone asks for them only as a whole item."""
    unknown: tuple[str, ...] = ()
    wordings: tuple[str, ...] = ()
    """For an item that was nearly a rule, bullets on the same topic that are rules."""


def read_item(text: str, context: Context) -> Meaning:
    clauses = read_clauses(text, is_word_list=context.is_word_list)
    tokens = [token for clause in clauses for token in clause]
    try:
        settings = _settled(_read_all(clauses, context), context, has_arrow=has(tokens, "arrow"))
    except UnreadError:
        settings = []
    is_personal = any(setting.key.startswith(PERSONAL) for setting in settings) or (
        has(tokens, "characters") and not has(tokens, "part")
    )
    if settings and not context.is_conditional and (context.is_general or not is_personal):
        is_list = any(setting.key.startswith("forbidden.") for setting in settings)
        is_stated = has(tokens, *STANCES, *QUANTITIES, "arrow") or has(tokens[:-1], "+topic") or ":" in text
        return Meaning(tuple(settings), is_list and has(tokens, "like", "brand", "profanity"), is_stated)
    unknown = tuple(dict.fromkeys(token.value for token in tokens if token.kind == "unknown"))
    is_near = len(unknown) <= _MOST_UNKNOWN_WORDS and not context.is_conditional and not settings
    return Meaning(unknown=unknown, wordings=nearest_wordings(tokens) if is_near else ())


def _read_all(clauses: Sequence[Clause], context: Context) -> list[Setting]:
    settings: list[Setting] = []
    subject = list(context.subject)
    for clause in clauses:
        kinds = {token.kind for token in clause}
        is_inclusive = _is_inclusive(clause) and kinds.isdisjoint({"allow", "keep", "except"})
        if settings and is_inclusive and kinds <= {"voice", "also", "inside", *STANCES}:
            settings = [replace(s, voices=() if context.voices or s.voices else s.voices) for s in settings]
        elif (
            settings and "voice" in kinds and kinds <= {"voice", "allow", "keep", "except", "only", "inside"}
        ):
            settings = [_rescoped(setting, clause) for setting in settings]
        elif settings and kinds <= STANCES:
            # 느낌표 삭제 금지
            raise UnreadError
        else:
            if not settings and context.mentioned and _says_what_to_do(clause, context.mentioned):
                subject = list(context.mentioned)
            clause, found = _with_subject(clause, subject, context)
            is_continued = settings and "voice" not in kinds
            settings += [_continued(setting, settings[-1]) if is_continued else setting for setting in found]
            subjects = (*_SUBJECTS, "voice") if names_a_voice(clause) else _SUBJECTS
            subject = [token for token in clause if token.kind in subjects]
    return settings


def _says_what_to_do(clause: Clause, topic: Sequence[Token]) -> bool:
    """찍습니다 settles a full stop that was spoken of. 따릅니다 doesn't, and 빼 주세요 bans no word."""
    if has(clause, "term", "mark") and not has(clause, *QUANTITIES):
        return False
    is_concrete = has(clause, "use=put", "ban=put", "change") and not has(
        topic, "term", "mark", "person", "tone"
    )
    return is_concrete or has(clause, *read_data("words")["ways"])


def _with_subject(clause: Clause, subject: Clause, context: Context) -> tuple[Clause, list[Setting]]:
    """말줄임표는 ……로 통일하고, 뒤에 마침표를 찍는다: the second clause has the subject of the first."""
    if has(subject, "brand") and has(clause, "term") and not has(clause, "brand", "arrow", "instead", "+to"):
        clause = [Token("brand"), *clause]
    try:
        return clause, _read_clause(clause, context)
    except UnreadError:
        kinds = {token.kind for token in clause} - {"voice"} | (
            set() if has(clause, *QUANTITIES) else {"term"}
        )
        kinds |= {"term", "mark"} if has(clause, "term", "mark") else set()
        taken = [Token(token.kind, token.value) for token in subject if token.kind not in kinds]
        if not taken:
            raise
        return taken + clause, _read_clause(taken + clause, context)


def _continued(setting: Setting, previous: Setting) -> Setting:
    """A later clause keeps the way of counting of the one before. Whether it keeps its voice is unclear."""
    if previous.key.startswith("length.episode.characters_w") and "episode.characters." in setting.key:
        return replace(setting, key=setting.key.replace("characters", "characters_without_spaces"))
    is_scoped = previous.voices not in ((), reach_of(setting.key), setting.voices)
    if is_scoped and setting.key not in (WANTED, "punctuation.quote_shape"):
        raise UnreadError
    return setting


def _rescoped(setting: Setting, clause: Clause) -> Setting:
    """단, 대사에서는 괜찮다; 지문에서만."""
    named, is_lifted = voices_in(clause), has(clause, "allow", "keep", "except")
    held = setting.voices or reach_of(setting.key)
    voices = tuple(voice for voice in PROSE_VOICES if voice in held and (voice in named) != is_lifted)
    is_clear = (
        (len(named) == 1 or not has(clause, "only", "+only")) if is_lifted else has(clause, "only", "+only")
    )
    if not voices or not is_clear or setting.key.startswith((*_WHOLE_CHAPTER, "allow.")):
        raise UnreadError
    return replace(setting, voices=voices)


def _is_inclusive(clause: Clause) -> bool:
    """대사에서도, and 지문과 대사 모두, mean everywhere."""
    named = [token for token in clause if token.kind == "voice"]
    is_even = has(clause, "also") or has(named, "+also") or {"narration", "dialogue"} <= set(voices_in(named))
    return bool(named) and is_even and not has(named, "+only")


def _read_clause(clause: Clause, context: Context) -> list[Setting]:
    stance = _stance(clause, context)
    is_chosen = has(clause, "+to", *QUANTITIES)
    words = [t for t in clause if t.kind not in STANCES and not (t.kind == "uniform" and is_chosen)]
    if any(_is_hedged(token, stance) for token in words):
        raise UnreadError
    if names_a_voice(words):
        return apply_forms(words, stance, has_voice=True)
    named = [token for token in words if token.kind == "voice"]
    voices = context.voices
    if named:
        voices, stance = _scope(words, named, stance)
        words = [token for token in words if token.kind not in ("voice", "only", "except", "also", "inside")]
    elif stance == "allow" and has(words, "+only", "only") and not has(words, *QUANTITIES):
        stance = "use"
    settings = list(_settings(words, stance, bool(voices)))
    if voices and any(setting.key.startswith(_WHOLE_CHAPTER) for setting in settings):
        if named or voices != ("narration",):
            raise UnreadError
        return settings
    return [replace(setting, voices=voices) for setting in settings]


def _is_hedged(token: Token, stance: str | None) -> bool:
    """금액에만, 현재형도 쓴다, 과거형으로만 쓰지 않는다 and “B”로 고치지 않는다 say less than their words."""
    particles = token.particles if token.kind != "voice" else frozenset()
    if "place" in particles:
        return "only" in particles
    if stance == "ban":
        return "only" in particles
    is_choice = "also" in particles and (stance != "allow" or token.kind == "bound")
    return is_choice or (stance == "keep" and "to" in particles)


def _scope(words: Clause, named: Clause, stance: str | None) -> tuple[tuple[Voice, ...], str | None]:
    voices = voices_in(named)
    others = tuple(voice for voice in PROSE_VOICES if voice not in voices)
    if has(words, "double", "single") and any(
        a.kind == "voice" and b.kind == "inside" for a, b in pairwise(words)
    ):
        # A quotation within speech.
        raise UnreadError
    if has(words, "except"):
        at = next(index for index, token in enumerate(words) if token.kind == "except")
        if not has(words[at + 1 : at + 2] if words[at].value.isascii() else words[at - 1 : at], "voice"):
            raise UnreadError
        return others, stance
    if (has(words, "only") or has(named, "+only")) and stance in (None, "use", "allow"):
        if has(words, "double", "single", "corner", *QUANTITIES):
            raise UnreadError
        if (
            has(words, "mark", "term", "emoji", "run")
            and not has(words, "dots")
            and not sides_of(words, stance)
        ):
            # 느낌표는 대사에서만 bans it elsewhere.
            return others, "ban"
    return () if _is_inclusive(words) else voices, stance


def _stance(clause: Clause, context: Context) -> str | None:
    places = [index for index, token in enumerate(clause) if token.kind in STANCES]
    kinds = [clause[index].kind for index in places]
    # 사용 금지 is one stance; "Use the past tense and no emoji" has two.
    stances = [kind for kind in kinds if kind != "use"] or kinds[:1]
    if len(stances) > 1 or (len(set(kinds)) > 1 and places[-1] - places[0] >= len(places)):
        raise UnreadError
    if sides_of(clause, "change") or (has(clause, "times") and has(clause, "term", "mark")):
        return stances[0] if stances else None
    # Under 하지 말 것, 과거형 사용 and 문장은 60자 이하 can each be read two ways.
    is_statement = stances == ["use"] or (not stances and has(clause, "+topic", "+to", *QUANTITIES))
    if context.stance and is_statement and not has(clause, "term"):
        raise UnreadError
    return stances[0] if stances else context.stance


def _settings(words: Clause, stance: str | None, has_voice: bool) -> Iterator[Setting]:
    sides = sides_of(words, stance)
    is_either = has(sides[1] if sides else words, "or", "+or") and not has(words, "mark=?")
    if is_either and stance not in ("ban", "allow", "keep"):
        raise UnreadError
    words = [
        Token("one_line") if token.fits("lines=1") and not has(words, "bound") else token
        for token in words
        if token.kind != "or"
    ]
    if has(words, *QUANTITIES):
        yield from read_limits(words, stance)
    elif sides := sides_of(words, stance):
        if stance not in (None, "use", "change"):
            raise UnreadError
        subject = [Token(t.kind, t.value) for t in sides[0] if has([t], "quotes", "scene_break", "mark=…")]
        yield from apply_forms(sides[0], "ban", has_voice=has_voice)
        yield from _asked(subject + sides[1], has_voice)
    elif stance == "use" or (stance == "change" and has(words, "+to")):
        yield from _asked(words, has_voice)
    else:
        yield from apply_forms(words, stance, has_voice=has_voice)


def _asked(words: Clause, has_voice: bool) -> list[Setting]:
    if has(words, "term") and all(token.kind in ("term", "category") for token in words):
        return [Setting(WANTED, token.value) for token in words if token.kind == "term"]
    return apply_forms(words, "use", has_voice=has_voice)


def _settled(settings: Sequence[Setting], context: Context, *, has_arrow: bool) -> list[Setting]:
    """The item's settings as a whole, without those that another covers, and with no contradiction."""
    covers = {"punctuation.ellipsis": ".…⋯", "punctuation.repeated_marks": "!?"}
    covered = "".join(covers.get(setting.key, "") for setting in settings)
    kept = [s for s in settings if s.key != "forbidden.ngrams" or str(s.value).strip(covered)]
    may_illustrate = has_arrow and context.is_about_terms is False
    whole = paired(kept, is_about_terms=bool(context.is_about_terms), may_illustrate=may_illustrate)
    unique = list(dict.fromkeys(replace(s, voices=()) if s.voices == reach_of(s.key) else s for s in whole))
    single = [(setting.key, setting.voices) for setting in unique if setting.key not in ADDITIVE]
    if len(set(single)) < len(single):
        raise UnreadError
    return unique
