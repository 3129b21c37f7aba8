"""A serial at a glance: one row an episode."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from novelkit.core.result import Report, Verdict
from novelkit.project.results import FileReport

_TREND_EPISODES = 5


@dataclass(frozen=True, slots=True)
class EpisodeSummary:
    path: str
    verdict: Verdict
    characters: int
    characters_without_spaces: int
    dialogue_share: float
    findings: int
    style_score: float
    trend: float | None
    """The score, less the mean of up to five episodes before it."""


def has_score(report: Report) -> bool:
    """A file without any story has nothing to rate."""
    return report.assessment.characters_without_spaces > 0


def summarize(files: Sequence[FileReport]) -> Iterator[EpisodeSummary]:
    scores: list[float] = []
    for file in files:
        assessment = file.report.assessment
        earlier = []
        if has_score(file.report):
            earlier = scores[-_TREND_EPISODES:]
            scores.append(assessment.style_score)
        yield EpisodeSummary(
            path=file.path,
            verdict=file.report.verdict,
            characters=assessment.characters,
            characters_without_spaces=assessment.characters_without_spaces,
            dialogue_share=assessment.dialogue_share,
            findings=len(file.report.findings),
            style_score=assessment.style_score,
            trend=round(scores[-1] - sum(earlier) / len(earlier), 1) if earlier else None,
        )
