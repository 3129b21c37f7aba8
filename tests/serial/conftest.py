import re
from pathlib import Path

import pytest

from novelkit.checks.serial.facts import facts_of
from novelkit.checks.serial.serial import SerialCheck
from novelkit.document.model import Document
from novelkit.document.words import Terms
from novelkit.glossary.model import Glossary

PLANTED = re.compile(r"⟦(.+?)\|(.+?)⟧")


@pytest.fixture(scope="session")
def lighthouse():
    """A serial by file name, and the faults planted in it as (file name, rule, text)."""
    paths = sorted(Path(__file__).with_name("lighthouse").iterdir())
    marked = {f"{number}화.md": path.read_text(encoding="utf-8") for number, path in enumerate(paths, 1)}
    planted = [(name, *match) for name, text in marked.items() for match in PLANTED.findall(text)]
    return {name: PLANTED.sub(r"\2", text) for name, text in marked.items()}, planted


@pytest.fixture
def judge():
    """Judges texts as one serial: (episode number, flagged text, flag) for the rules of a family."""

    def flags(texts, family="", **glossary):
        glossary = Glossary.model_validate(glossary)
        documents = [Document(text, Terms(glossary.words)) for text in texts]
        facts = [(f"{number}화.md", facts_of(own, glossary)) for number, own in enumerate(documents, 1)]
        serial = SerialCheck(glossary)
        return [
            (index + 1, flag.of(document.text), flag)
            for index, document in enumerate(documents)
            for flag in serial.find(facts, index)
            if flag.rule.startswith(family)
        ]

    return flags
