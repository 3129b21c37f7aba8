"""The summary of a serial as a table for the terminal."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from novelkit.report.display import one_line
from novelkit.report.summary import EpisodeSummary

_HEADINGS = ("글자 수", "공백 제외", "대화", "지적", "문체 점수", "추세", "판정", "파일")
# A smaller change in the score is noise.
_LEAST_TREND = 3


def summary_table(episodes: Sequence[EpisodeSummary]) -> Iterator[Text]:
    """The file's name comes last, so that a long one pushes no column aside."""
    rows = [_HEADINGS, *map(_row, episodes), _total(episodes)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for index, (*figures, name) in enumerate(rows):
        cells = [" " * (width - cell_len(cell)) + cell for cell, width in zip(figures, widths, strict=False)]
        yield Text("  ".join([*cells, name]), "bold" if index in (0, len(rows) - 1) else "")
    yield Text()


def _mean_score(episodes: Sequence[EpisodeSummary]) -> str:
    scores = [episode.style_score for episode in episodes if episode.characters_without_spaces]
    return f"{sum(scores) / len(scores):.1f}" if scores else "-"


def _row(episode: EpisodeSummary) -> tuple[str, ...]:
    return (
        f"{episode.characters:,}",
        f"{episode.characters_without_spaces:,}",
        f"{episode.dialogue_share:.0%}",
        f"{episode.findings:,}",
        _mean_score([episode]),
        f"{episode.trend:+.0f}" if episode.trend and abs(episode.trend) >= _LEAST_TREND else "",
        episode.verdict,
        one_line(episode.path),
    )


def _total(episodes: Sequence[EpisodeSummary]) -> tuple[str, ...]:
    visible = sum(episode.characters_without_spaces for episode in episodes)
    spoken = sum(episode.characters_without_spaces * episode.dialogue_share for episode in episodes)
    to_revise = sum(episode.verdict == "REVISE" for episode in episodes)
    return (
        f"{sum(episode.characters for episode in episodes):,}",
        f"{visible:,}",
        f"{spoken / max(1, visible):.0%}",
        f"{sum(episode.findings for episode in episodes):,}",
        _mean_score(episodes),
        "",
        "",
        f"전체 {len(episodes):,}편 (손볼 회차 {to_revise:,}편)",
    )
