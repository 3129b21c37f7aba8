"""Measures the share of annotated double-quoted spans that come out as exact dialogue segments."""

import argparse
import json
import sys
from pathlib import Path

from novelkit.core.span import Span
from novelkit.document.cleaning import CleanText
from novelkit.document.segmenter import lay_out

BAR = 0.995


def dialogue_spans(source: str) -> set[Span]:
    cleaned = CleanText(source)
    segments = lay_out(cleaned.text).segments
    return {cleaned.source_span(segment) for segment in segments if segment.voice == "dialogue"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder that holds gold/quotes.jsonl and fiction/")
    corpus: Path = parser.parse_args().corpus
    exact = total = 0
    for row in (corpus / "gold/quotes.jsonl").read_text(encoding="utf-8").splitlines():
        story = json.loads(row)
        source = (corpus / story["file"]).read_bytes().decode("utf-8")
        # A quotation with several speakers is listed once for each.
        gold = {Span(start, end) for start, end, _ in story["quotes"] if source[start] in '"“'}
        missed = gold - dialogue_spans(source)
        for span in sorted(missed, key=lambda span: span.start):
            print(f"missed {story['file']} [{span.start}, {span.end})", file=sys.stderr)
        exact += len(gold) - len(missed)
        total += len(gold)
    print(f"{exact} of {total} double-quoted spans are exact: {exact / total:.2%} (bar {BAR:.1%})")
    return 0 if exact / total >= BAR else 1


if __name__ == "__main__":
    sys.exit(main())
