"""How well guides compile: python benchmarks/guides.py FILE...

Each item of a guide ends with its meaning: ` ⇒ key=value@voices; ...`, where a key may be shortened to its
end, voices are initials, `A>B` is a preferred term, and `-` is an item with no rule. After `? `, the item
may compile to the meaning or be left as guidance. Each line of a .txt file is a guide of one bullet.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

from novelkit.guide.compiler import compile_guide
from novelkit.guide.grammar import GROUPED_DIGITS, UNGROUPED_DIGITS
from novelkit.guide.header import read_header
from novelkit.guide.layers import reach_of

SHORT_VALUES = {
    GROUPED_DIGITS: "grouped",
    UNGROUPED_DIGITS: "plain",
    r"[\p{Emoji_Presentation}❤]+": "emoji",
    r"\p{Han}+": "hanja",
    "[A-Za-z]+": "latin",
}


@dataclass
class Item:
    where: str
    text: str
    expected: list[tuple[str, str, str]]
    got: list[tuple[str, str, str]]
    is_checkable: bool

    @property
    def is_misread(self):
        return any(not any(agree(expected, got) for expected in self.expected) for got in self.got)

    @property
    def is_enforced(self):
        is_whole = all(any(agree(expected, got) for got in self.got) for expected in self.expected)
        return self.is_checkable and is_whole and not self.is_misread


def agree(expected, got):
    reach = "".join(voice[0] for voice in reach_of(got[0].replace("banned", "allowed")))
    is_same = got[0].endswith(expected[0]) and expected[1] == got[1]
    return is_same and (expected[2] or reach) == (got[2] or reach)


def parse(meaning):
    for part in meaning.split("; ") if meaning != "-" else ():
        part, _, voices = part.partition("@")
        if "=" in part:
            yield *part.split("=", 1), voices
        else:
            yield "ngrams", part.split(">")[0], voices
            yield "preferred", part, voices


def shown(setting):
    value = "{}>{}".format(*setting.value) if isinstance(setting.value, tuple) else setting.value
    text = str(value).lower() if isinstance(value, bool) else SHORT_VALUES.get(value, str(value))
    return setting.key, text, "".join(voice[0] for voice in setting.voices)


def items_of(path):
    text = path.read_text(encoding="utf-8")
    for guide in [f"- {line}" for line in text.splitlines()] if path.suffix == ".txt" else [text]:
        lines = [line.partition(" ⇒ ") for line in guide.split("\n")]
        compilation = compile_guide(*read_header("\n".join(said for said, _, _ in lines), path))
        for number, (said, _, meaning) in enumerate(lines, 1):
            got = [
                shown(s)
                for reading in compilation.readings
                if reading.line == number
                for s in reading.settings
            ]
            if meaning or got:
                expected = list(parse(meaning.removeprefix("? ") or "-"))
                is_checkable = bool(expected) and not meaning.startswith("? ")
                yield Item(f"{path.name}:{number}", said, expected, got, is_checkable)


def main():
    items = [item for path in sys.argv[1:] for item in items_of(Path(path))]
    for item in items:
        if item.is_misread or (item.is_checkable and not item.is_enforced):
            print("MISREAD" if item.is_misread else "missed", item.where, item.text, item.got)
    print(
        f"{sum(item.is_enforced for item in items)} of {sum(item.is_checkable for item in items)} checkable",
        f"items enforced; {sum(item.is_misread for item in items)} of {len(items)} items misread",
    )


if __name__ == "__main__":
    main()
