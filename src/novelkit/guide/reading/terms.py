"""The words that a bullet quotes. Each is hidden behind one character, so that it isn't read as the rule."""

import re
from dataclasses import dataclass, field

from novelkit.core.span import Span
from novelkit.korean.morphology import tokenize

_LONGEST_BARE_TERM = 40
_FIRST_MASK = 0xE000
MASK = "[\ue000-\uf8ff]"
MASKS = rf"{MASK}(?:(?: ?[,/·] ?|[와과] |이?나 |,? (?:or|and|또는) | ){MASK})*"
SOURCE_TEMPLATE = (
    r"(?i)[\[(<](?:[^\[\]()]{0,30}\{\w+\}|(?:source|출처|ref\w*|참고|자료) ?:)[^\[\]()]{0,40}[\])>]"
)

_QUOTED = (
    r"(?P<code>`+)(?P<in_code>.+?)(?P=code)"
    r"|[\"“”](?P<double>[^\"“”]*)[\"“”]"
    r"|(?<![A-Za-z])['‘’](?P<single>(?:[^'‘’]|(?<=[A-Za-z])['’](?=[a-z]))*)['‘’](?![A-Za-z])"
    r"|[「『〈《«<＂](?P<corner>[^「『〈《«<」』〉》»>＂]*)[」』〉》»>＂]"
    rf"|(?P<template>{SOURCE_TEMPLATE.removeprefix('(?i)')})"
    r"|\[(?P<bracketed>[^\[\]]{1,20})\](?![+*{])"
    r"|(?<!\S)/(?P<slashed>[^/\s][^/]*)/(?!\S)"
)
_UNQUOTED_PATTERN = r"(?i)((?:패턴|정규식|정규 ?표현식|regex|patterns?) ?: ?)([^\s`\"'“‘/]\S*)$"
_REGEX_SYNTAX = r"\.[*+]|\\[dswbSW.]|[\])][+*{]|\{\d+,\d*\}|^\^(?!.?\^).|.\$$|\(\?|\(.+\|.+\)"
_ARROW = r"→|⇒|➔|➡|[-=]+>"
_WRONG, _RIGHT = (rf"\(?(?<![A-Za-z])[{mark}](?![A-Za-z])\)?" for mark in ("xX", "oO"))
_WORDS = r"[~\-]?[\w~%]+(?: [\w~%]+){0,2}?"
_LIST = rf"{_WORDS}(?: ?[,/·] ?{_WORDS})*"
# Kinds of wording. A bullet that names one of these doesn't mean the word itself.
_KINDS = (
    r"(?<![가-힣])(?:표현|묘사|설명|행동|문장|문단|단어|어휘|용어|낱말|말투|어투|어미|조사|장면"
    r"|전개|결말|비유|클리셰|욕설|은어|슬랭|내용|이름|기호|부호"
    r"|(?:한자|고유|외래|외국|비속|신조|유행|약|속|의성|의태|일본|표준|수식|강조|높임"
    r"|전문)어|(?:줄임|우리|준|존댓|높임)말|사투리|방언|\w+[투체]$|\w*는 말$"
    r"|(?:부|명|동|형용|접속|감탄|대명)사|[수능피사]동|[단장복]문|숫자|한글|영어|사용"
    r"|남[발용]|나열|연출|설정|혼용|과다|반복|금지|오[타탈]|맞춤법|띄어쓰기|없음|추후|참[고조]|비방|삭제|예외|\w*[하쓰]기$"
    r"|\b(?:words?|phrases?|voice|slang|jargon|profanity|swearing|clich[eé]s?|ad"
    r"(?:verb|jective)s?|language|anything|none|see|[a-z]+ [a-z]+s$|^[na]$|terms?|fillers?)\b)"
)


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    opener: str

    @property
    def is_regex(self) -> bool:
        return self.opener == "/" or re.search(_REGEX_SYNTAX, self.text) is not None

    @property
    def is_sentence(self) -> bool:
        """An example, not a wording to look for."""
        words = len(self.text.split())
        return not self.is_regex and (
            words > 6 or len(self.text) > 200 or (words > 1 and re.search(r"\w[.?!]$", self.text) is not None)
        )


@dataclass(slots=True)
class Masker:
    terms: list[Term] = field(default_factory=list)
    masked: str = ""

    def mask(self, text: str) -> str:
        text = re.sub(_UNQUOTED_PATTERN, r"\1`\2`", re.sub(MASK, " ", text))
        # A quote mark that is shown alone pairs with nothing: 큰따옴표(").
        text = re.sub(r"\([\"'“‘]\)", "", text)
        text = re.sub(_QUOTED, self._quoted, text, flags=re.IGNORECASE)
        self.masked = " ".join(re.sub(_ARROW, " → ", text).split())
        return self.masked

    def term_at(self, mask: str) -> Term:
        return self.terms[ord(mask) - _FIRST_MASK]

    def mask_bare_words(self, text: str, *, is_listed: bool, is_labelled: bool, is_about_words: bool) -> str:
        """Words that are plainly meant as terms though they have no quote marks."""
        if re.fullmatch(rf"{_WORDS} → {_WORDS}(?:, {_WORDS} → {_WORDS})+", text):
            return ", ".join(
                self.mask_bare_words(
                    pair, is_listed=is_listed, is_labelled=is_labelled, is_about_words=is_about_words
                )
                for pair in text.split(", ")
            )
        side = rf"{MASKS}|{_LIST}"
        tail = r"(?: ?\(.*\)|(?: [-–—]| ?:) .*)?\.?"
        verb = r"(?:(?:으?로|[을를])? (?:사용|쓴|씁|쓰|쓸|써|통일|표기|권장|바꾼|바꿉|적)[가-힣 ]{0,8})?"
        shapes = (
            (rf"(?:[^:]+: )?(?P<a>{side}) → (?P<b>{side}){verb}{tail}", is_about_words or ":" not in text),
            (rf"(?:[^:]+: )?(?P<a>{side}) ?{_WRONG} ?[,/→]? ?(?P<b>{side}) ?{_RIGHT}", True),
            (rf"(?:[^:]+: )?(?P<b>{side}) ?{_RIGHT} ?[,/]? ?(?P<a>{side}) ?{_WRONG}", True),
            (
                rf"(?:[^:]+: )?(?P<a>{side}) (?:대신에?|말고) (?P<b>{side}){verb}{tail}",
                is_about_words or None,
            ),
            (
                rf"(?P<a>{_LIST}) (?:같은|등의?|따위의?) (?:단어|말|표현|부사|낱말|접속사).*",
                "," in text or None,
            ),
            (rf"(?P<a>{_LIST})(?:[은는])? (?:사용 )?(?:금지|쓰지 [않말마].*){tail}", None),
            (rf"[^:]+: (?P<a>{_LIST})(?: 등)?{tail}", is_listed and is_labelled),
            (rf"(?P<a>{_LIST})(?: 등)?{tail}", is_listed and (is_about_words or " " not in text)),
        )
        for shape, is_sure in shapes:
            if is_sure is not False and (match := re.fullmatch(shape, text)):
                bare = [name for name, words in match.groupdict().items() if not re.match(MASK, words)]
                lists = {name: re.split(" ?[,/·] ?", match[name]) for name in sorted(bare, key=match.start)}
                words = [word for listed in lists.values() for word in listed]
                judged = lists.get("a", []) if is_about_words else words
                if any(re.search(_KINDS, word.lower()) or len(word) > _LONGEST_BARE_TERM for word in judged):
                    continue
                if is_sure or _are_surely_words(words):
                    for name in reversed(lists):
                        masks = ", ".join(self._hidden(word, "") for word in lists[name])
                        text = text[: match.start(name)] + masks + text[match.end(name) :]
                    break
        return text

    def _quoted(self, match: re.Match[str]) -> str:
        assert match.lastgroup
        return self._hidden(match[match.lastgroup].strip(), match[0][0])

    def _hidden(self, text: str, opener: str) -> str:
        term = Term(text, opener)
        if term not in self.terms:
            self.terms.append(term)
        return chr(_FIRST_MASK + self.terms.index(term))


def _are_surely_words(words: list[str]) -> bool:
    """Adverbs, endings, or two spellings of one thing; 설명 대신 묘사 is none of these."""
    if len(words) == 2 and " " not in "".join(words) and set(words[0]) & set(words[1]):
        return True
    return all(
        word[0] in "~-" or [t.tag for t in tokenize(word, [Span(0, len(word))])[0]] in (["MAG"], ["MAJ"])
        for word in words
    )
