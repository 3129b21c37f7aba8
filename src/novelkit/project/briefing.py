"""Gathering what is known of a serial for its brief."""

from contextlib import suppress
from pathlib import Path

from novelkit.checks.serial.episodes import Episode
from novelkit.core.errors import InputError
from novelkit.files.reading import read_manuscript
from novelkit.guide.loading import load_guide
from novelkit.memory.brief import RECENT_EPISODES, Material, write_brief
from novelkit.project.snapshot import Snapshot


def brief_for(snapshot: Snapshot, member: Path, most_characters: int) -> str:
    """For the serial of which `member` is, or would be, an episode."""
    configuration = snapshot.configuration(member.parent)
    settings, reports = configuration.settings, []
    for path in list(snapshot.serial(member).digests)[-RECENT_EPISODES:]:
        with suppress(InputError):
            reports.append(snapshot.analyze(read_manuscript(path, settings.encoding)))
    serial, memory = snapshot.serial(member), snapshot.memory(member)
    serial.load(None, (), None)
    known = [(path, facts) for path in serial.digests if (facts := serial.facts[path])]
    material = Material(
        episodes=[Episode(index, str(path), facts) for index, (path, facts) in enumerate(known)],
        reports=reports,
        recent_text="\n".join(story.text for story in memory.stories[-RECENT_EPISODES:]),
        facts=memory.chronicle.facts(),
        glossary=configuration.oracle.glossary,
        guide=None if settings.guide is None else load_guide(settings.guide),
    )
    return write_brief(material, most_characters)
