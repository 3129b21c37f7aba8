"""What the headings and lead-ins above an item say about it."""

import re
from dataclasses import dataclass, replace

from novelkit.core.finding import Voice
from novelkit.guide.reading.clauses import read_clauses
from novelkit.guide.reading.tokens import QUANTITIES, STANCES, Token, has, voices_in
from novelkit.guide.reading.vocabulary import pattern, read_data, says

_PUT_OR_LEFT_OUT = ("stop", "blank", "indent", "space", "comma_mark", "separator")


@dataclass(frozen=True, slots=True)
class Context:
    stance: str | None = None
    """Of an item that has none of its own. Under `unclear`, such an item is no rule."""
    voices: tuple[Voice, ...] = ()
    subject: tuple[Token, ...] = ()
    """Of an item that has none of its own."""
    mentioned: tuple[Token, ...] = ()
    """The topic of a question or a remark before. It is the subject only of a clause that says what to do."""
    is_word_list: bool = False
    """A bare word here is a term."""
    is_about_terms: bool | None = None
    """None if no heading says what the items are about."""
    is_general: bool = True
    """False under a heading that may name one character or one kind of scene."""
    is_conditional: bool = False
    """Nothing here is a rule for the whole text."""

    def after(self, remark: str) -> "Context":
        """A remark may name a character or a kind of scene that the rest of its item is about."""
        tokens = [token for clause in read_clauses(remark) for token in clause]
        topic = pattern("macros", "opening_topic").match(remark)
        is_foreign = any(has(clause, "unknown") for clause in read_clauses(topic[1] if topic else ""))
        is_limited = says("place", remark) or says("hedge", remark) or says("withdrawal", remark)
        # After 마침표를 두 번 찍은 원고가 있습니다, 지워 주세요 is not about every full stop.
        is_vague = has(tokens, "unknown") and says("finished", remark) and has(tokens, *_PUT_OR_LEFT_OUT)
        return replace(
            self,
            subject=(Token("brand"),) if has(tokens, "brand") else self.subject,
            mentioned=() if is_foreign or is_vague else _topic(tokens) or self.mentioned,
            is_general=self.is_general and not is_foreign and not has(tokens, "voice"),
            is_conditional=self.is_conditional or is_limited or (is_foreign and not says("finished", remark)),
        )

    def under(self, heading: str) -> "Context":
        heading = pattern("headings", "decoration").sub("", heading)
        names = [name.strip() for name in re.split(r"[()]", heading) if name.strip() not in ("", "필수")]
        for kind in ("ban_names", "ban", "ban_things", "allow"):
            if names and all(map(pattern("headings", kind).fullmatch, names)):
                return replace(
                    self,
                    stance=kind.partition("_")[0],
                    subject=(Token("brand"),) if kind == "ban_names" else (),
                    is_word_list=kind != "ban_things",
                    is_about_terms=True,
                )
        tokens = [token for clause in read_clauses(heading) for token in clause]
        if _says("conditional", heading) or (
            has(tokens, "start", "end", "after") and not has(tokens, "unknown")
        ):
            return replace(self, is_conditional=True)
        if says("question", heading):
            asked = [
                t for clause in read_clauses(pattern("macros", "asking").sub(" ", heading)) for t in clause
            ]
            if not has(asked, "unknown"):
                inner = replace(
                    self, mentioned=_topic(asked), subject=tuple(t for t in asked if t.kind == "brand")
                )
                return replace(inner, is_about_terms=_says("terms", heading) or self.is_about_terms)
        voices = voices_in(tokens)
        scope = voices if len(voices) == 1 and not _says("several_topics", heading) else self.voices
        kinds, nouns = {token.kind for token in tokens}, {"category", "profanity", "brand"}
        stances = [token.kind for token in tokens if token.kind in STANCES - {"use"}]
        if (
            stances in (["ban"], ["allow"])
            and kinds & nouns
            and kinds <= {*nouns, *stances, "following", "voice"}
        ):
            # 다음 표현은 쓰지 않는다.
            brands = tuple(token for token in tokens if token.kind == "brand")
            return replace(
                self,
                stance=stances.pop(),
                voices=scope,
                subject=brands,
                is_word_list=True,
                is_about_terms=True,
            )
        if _says("names", heading):
            return replace(
                self, stance=None, subject=(Token("brand"),), is_word_list=True, is_about_terms=True
            )
        is_about_terms = _says("terms", heading)
        is_known = "unknown" not in kinds or is_about_terms or _says("general", heading)
        return Context(
            stance="unclear" if self.stance or _says("negative", heading) else None,
            voices=scope,
            subject=() if stances or "unknown" in kinds else tuple(t for t in tokens if t.kind != "use"),
            is_about_terms=is_about_terms or bool(self.is_about_terms),
            is_general=self.is_general and is_known and "?" not in heading,
            is_conditional=self.is_conditional,
        )


def _topic(tokens: list[Token]) -> tuple[Token, ...]:
    """Without the ways that were only spoken of: 붙여 쓰나요? doesn't ask for joining."""
    ways = read_data("words")["ways"]
    if has(tokens, *_PUT_OR_LEFT_OUT) and has(tokens, *QUANTITIES):
        return ()
    return tuple(Token(t.kind, t.value) for t in tokens if not has([t], "unknown", *STANCES, *ways))


def _says(kind: str, heading: str) -> bool:
    return pattern("headings", kind).search(heading) is not None
