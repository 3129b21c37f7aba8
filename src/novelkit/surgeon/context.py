"""What a model may read beside the paragraph: the chapter and its cast. It is the same all through a run."""

from bisect import bisect_right
from collections.abc import Collection

from novelkit.core.finding import FindingType
from novelkit.document.layout import Paragraph
from novelkit.document.model import Document
from novelkit.document.words import Terms
from novelkit.llm.prompts import tagged
from novelkit.llm.session import Session
from novelkit.oracle.oracle import Oracle

_SCENE_BREAK = "* * *"
# proofreading.md is the panel's.
_TASK_PROMPTS = {"proofreading": "spelling"}


class Context:
    def __init__(
        self, document: Document, oracle: Oracle, session: Session, types: Collection[FindingType] = ()
    ) -> None:
        """`types` are those of the chapter's findings."""
        self.session, self._oracle, self._types = session, oracle, set(types)
        self._starts: list[int] = []
        parts: list[list[str]] = []
        limit = room = session.settings.longest_context
        scene = 0
        for paragraph in document.paragraphs:
            text = document.marked_paragraph(paragraph.number)
            if not parts or len(text) > room:
                self._starts.append(paragraph.start)
                parts.append([])
                room = limit
            elif paragraph.scene != scene:
                parts[-1].append(_SCENE_BREAK)
            parts[-1].append(text[:limit])
            room, scene = room - len(text) - 1, paragraph.scene
        self.parts = ["\n".join(lines) for lines in parts]
        """The story without its markup, cut between paragraphs where it is too long for one request."""
        self._cast = _cast(document, oracle)

    def shared(self, part: int) -> dict[str, str]:
        return {"cast": self._cast, "chapter": self.parts[part]}

    def part_of(self, paragraph: Paragraph) -> int:
        return max(0, bisect_right(self._starts, paragraph.start) - 1)

    def system(self, stage: str, task: FindingType | None = None) -> str:
        """A rewrite's has the advice for every type in the chapter, so that its requests share a prefix."""
        prompts = self.session.prompts
        tasks = sorted({task, *self._types}) if task else []
        parts = [prompts[stage], *(prompts.get(_TASK_PROMPTS.get(name, name), "") for name in tasks)]
        if "proofreading" in tasks and self._oracle.settings.profile == "strict":
            parts.append(prompts["strict"])
        return "\n\n".join(filter(None, [*parts, tagged({"style-guide": "\n".join(self._oracle.guidance)})]))


def _cast(document: Document, oracle: Oracle) -> str:
    glossary = oracle.glossary
    spans = [*document.terms, *Terms(oracle.settings.allow).find(document.text)]
    words = dict.fromkeys(span.of(document.text) for span in spans)
    present = {person for form, person in glossary.people.items() if form in document.text}
    lines = [
        f"인물: {name}" + (f" ({', '.join(forms)})" if forms else "")
        for name, forms in glossary.characters.items()
        if name in present
    ]
    lines += (
        f"말투: {rule.speaker} → {rule.listener}: {', '.join(rule.level)}"
        + (f" ({rule.since}화부터)" if rule.since else "")
        for rule in glossary.speech
        if present & {glossary.people[rule.speaker], glossary.people[rule.listener]}
    )
    if terms := [word for word in words if word not in glossary.people]:
        lines.append(f"이름과 용어: {', '.join(terms)}")
    return "\n".join(lines)
