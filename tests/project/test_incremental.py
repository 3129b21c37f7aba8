"""A project that has seen earlier versions must say what a new one says."""

import random
from pathlib import Path

import pytest

from novelkit import Project
from novelkit.document import model

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.md"))
# Each changes how other paragraphs are read.
DISTURBANCES = [
    "“잘 들어.",
    "끝이다.”",
    "***",
    "```",
    "<!-- novelkit: off spacing -->",
    "[상태창",
    "해쥰 씨가 웃었다.",
]


def edited(text, pool, chance):
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    lines[at : at + chance.randrange(3)] = chance.choice(
        [
            [],
            [chance.choice(pool)],
            [chance.choice(DISTURBANCES)],
            [lines[at].replace(" ", "", 2)],
            [lines[at]] * 2,
        ]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(3))
def test_incremental_results_equal_fresh_ones(folder, episodes, seed):
    chance = random.Random(seed)
    sources = [*episodes.values(), *(path.read_text(encoding="utf-8") for path in EXAMPLES)]
    pool = [line for text in sources for line in text.split("\n") if line]
    with Project(folder, min_severity="low") as project:
        for _ in range(8):
            path = folder / f"{chance.randrange(9)}화.md"
            text = edited(
                path.read_text(encoding="utf-8") if path.exists() else chance.choice(sources), pool, chance
            )
            from_buffer = project.analyze(path, text)
            path.write_bytes(text.encode())
            with Project(folder, cache=False, min_severity="low") as fresh:
                assert from_buffer == fresh.analyze(path)
                other = chance.choice(project.episodes)
                assert project.analyze(other) == fresh.analyze(other)
            if chance.random() < 0.25:
                other.unlink()


def test_only_the_changed_paragraph_is_tokenised_again(project, episodes, monkeypatch):
    project.analyze("3화.md")
    seen, tokenize = [], model.tokenize

    def recording(text, spans, names):
        seen.extend(span.of(text) for span in spans)
        return tokenize(text, spans, names)

    monkeypatch.setattr(model, "tokenize", recording)
    project.analyze("3화.md", f"새로 쓴 첫 줄이다.\n\n{episodes['3화.md']}")
    assert seen == ["새로 쓴 첫 줄이다."]


def test_allowing_a_word_has_no_episode_read_again(folder, episodes):
    events = []
    with Project(folder, on_event=events.append) as project:
        project.analyze("3화.md", "몇일이 지났다.")
        assert "reading" in {event.kind for event in events}
        events.clear()
        (folder / "novelkit.toml").write_text('allow = ["몇일"]', encoding="utf-8")
        assert project.analyze("3화.md", "몇일이 지났다.").findings == ()
    assert "reading" not in {event.kind for event in events}
