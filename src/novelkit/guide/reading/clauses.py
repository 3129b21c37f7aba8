"""An item's text as clauses, without its reasons and examples."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from novelkit.guide.reading.terms import Terms
from novelkit.guide.reading.tokens import QUANTITIES, STANCES, Token, has, tokenize
from novelkit.guide.reading.vocabulary import compiled, pattern, read_data
from novelkit.korean.units import MEASURES

Clause = list[Token]


@lru_cache(maxsize=64)
def read_clauses(text: str, *, is_word_list: bool = False) -> list[Clause]:
    terms = Terms()
    text, units = _without_units(text)
    text = _rewritten(terms.mask_quoted(text), "before_terms")
    text = _rewritten(terms.mask_bare(text, is_word_list=is_word_list), "after_terms")
    sentences = filter(None, map(str.strip, pattern("macros", "sentence_end").split(text)))
    return [clause for sentence in sentences for clause in _split([*tokenize(sentence, terms), *units])]


def _without_units(text: str) -> tuple[str, list[Token]]:
    """Takes the list from `허용 단위: kg, m`, where a unit may be any short word."""
    match = re.fullmatch(r"(?i)(.*(?:단위|units?)): ([^ ,]{1,5}(?:, [^ ,]{1,5})*)", text.replace("`", ""))
    if not match or MEASURES.isdisjoint(units := match[2].split(", ")):
        # In 단위 명시 (예: `10kg`), the examples are the list.
        return re.sub(r"\((?:예|e\.g\.)[:,]? (?=`\d[^`]*[A-Za-z%]`)", "(", text), []
    return match[1], [Token("listed_unit", unit) for unit in units]


def _rewritten(text: str, stage: str) -> str:
    for step in read_data("phrases")[stage]:
        if compiled(step.get("about", "")).search(text):
            for match in reversed(list(compiled(step["find"]).finditer(text))):
                if "unless" not in step or not compiled(step["unless"]).search(match[0]):
                    text = text[: match.start()] + match.expand(step.get("to", "")) + text[match.end() :]
    return text


def _split(tokens: list[Token]) -> Iterator[Clause]:
    """A parenthesis with a stance of its own is a clause that follows; any other is part of its clause."""
    clauses: list[Clause] = [[]]
    later: list[Clause] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        index += 1
        if token.kind == "(":
            end = next((at for at in range(index, len(tokens)) if tokens[at].kind == ")"), len(tokens))
            inner, index = [word for word in tokens[index:end] if word.kind != "("], end + 1
            if has(inner, *STANCES, "."):
                later += _split(inner)
            else:
                clause = clauses[-1] if clauses[-1] or len(clauses) == 1 else clauses[-2]
                clause[-1:-1] = [word for word in inner if word.kind != ","]
        elif token.kind == ":" and not clauses[-1] and len(clauses) > 1:
            # 출처 명시: [Source: Title]
            clauses.pop()
        elif token.kind != "," or clauses[-1]:
            clauses[-1].append(token)
            if token.ends_clause:
                clauses.append([])
    for clause in [*clauses, *later]:
        yield from _coordinated(clause)


def _coordinated(clause: Clause) -> Iterator[Clause]:
    """대사는 큰따옴표로, 속마음은 작은따옴표로 묶는다: each part has a subject, and they share the verb."""
    commas = [-1, *(index for index, token in enumerate(clause) if token.kind == ","), len(clause)]
    parts: list[Clause] = [[]]
    for start, end in pairwise(commas):
        piece = clause[start + 1 : end]
        if _is_complete(piece) and _is_complete(parts[-1]):
            parts.append([])
        parts[-1] += piece
    shared = [token for token in parts[-1] if token.kind in ("use", "change")]
    for part in parts:
        if words := [token for token in part if token.kind not in (":", ".", "filler")]:
            yield words if has(words, *STANCES) else words + shared


def _is_complete(tokens: Clause) -> bool:
    has_comment = has(tokens[:-1], "+topic", ":") or (
        has(tokens, "term", "mark") and has(tokens, *QUANTITIES)
    )
    return has_comment or has(tokens, "arrow", "instead", *STANCES)
