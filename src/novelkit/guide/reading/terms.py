"""The words that an item cites, set apart from the words that it says."""

import re

from novelkit.guide.reading.vocabulary import compiled, pattern, read_data, says

MASK = "[\ue000-\uf8ff]"


class Terms:
    """Stands one private character in for each cited term, so that no pattern looks inside it."""

    def __init__(self) -> None:
        self._cited: list[str] = []

    def __getitem__(self, mask: str) -> str:
        """With its quote marks."""
        return self._cited[ord(mask) - 0xE000]

    def mask_quoted(self, text: str) -> str:
        return pattern("macros", "quoted").sub(self._quoted, re.sub(MASK, "\ufffd", text))

    def mask_bare(self, text: str, *, is_word_list: bool) -> str:
        frames = read_data("phrases")
        for frame in frames["bare_terms"] + (frames["bare_terms_in_a_list"] if is_word_list else []):
            text = compiled(frame).sub(self._bare, text)
        return text

    def _quoted(self, match: re.Match[str]) -> str:
        # 큰따옴표("…") shows the marks themselves.
        if not match[0][1:-1].strip(" ….") and re.search(r"표 ?\($", match.string[: match.start()]):
            is_dots = re.search(r"줄임표 ?\($", match.string[: match.start()])
            return self._add(match[0]) if is_dots else f"{match[0][0]} {match[0][-1]}"
        return self._add(match[0]) if match[0][1:-1].strip() else f"{match[0][0]} {match[0][-1]}"

    def _bare(self, match: re.Match[str]) -> str:
        lists = {name: pattern("macros", "comma").split(listed) for name, listed in match.groupdict().items()}
        if any(_describes(term) for terms in lists.values() for term in terms):
            return match[0]
        text = match[0]
        for name, terms in reversed(lists.items()):
            start, end = (position - match.start() for position in match.span(name))
            text = text[:start] + ", ".join(self._add(f"“{term}”") for term in terms) + text[end:]
        return text

    def _add(self, cited: str) -> str:
        self._cited.append(cited)
        return chr(0xE000 + len(self._cited) - 1)


def _describes(term: str) -> bool:
    """Without quote marks, 느낌표 and 혐오 표현 name a kind of thing, and 반복 금지 is a sentence."""
    kinds = (pattern("words", kind) for kind in read_data("phrases")["kinds_of_thing"])
    return any(kind.fullmatch(term) for kind in kinds) or says("description", term)
