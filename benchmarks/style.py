"""Measures the style rules and the style score on human and model fiction.

python benchmarks/style.py CORPUS rates [--write]   each rule's rate, source by source
python benchmarks/style.py CORPUS floor [--write]   the floors, leaving one source out at a time
python benchmarks/style.py CORPUS sample            100 random default findings on the model fiction
python benchmarks/style.py CORPUS mine              morpheme sequences that models overuse
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from style_corpus import KINDS, Piece, read_chapters, read_pieces

from novelkit.checks.style.checks import StyleCheck
from novelkit.checks.style.rates import RATE_UNIT, Measured, human_rates
from novelkit.checks.style.score import FLOORS_FILE, score_against
from novelkit.checks.style.tally import REGISTERS, Tally
from novelkit.core.finding import PROFILES, STYLE_TYPES, Profile, at_least
from novelkit.core.resources import DATA
from novelkit.oracle.oracle import Oracle
from novelkit.oracle.screening import one_per_fault
from novelkit.rules.engine import RuleSet
from novelkit.rules.expressions import bundled_expressions
from novelkit.settings.model import Settings

Source = tuple[str, str]
CREDIT = (
    "Hits in 10,000 characters, written by benchmarks/style.py. Classic: KoCoNovel (CC BY-SA 4.0). "
    "Modern and model: public repositories of amateur and of model-written fiction."
)
# The floors are set on the first length, and tried on all.
LENGTHS = (2500, 5000, 1250)
SENT_BACK: dict[Profile, float] = {"strict": 0.99, "fiction": 0.95, "literary": 0.85}


class Judged(NamedTuple):
    score: float
    is_critical: bool
    findings: int
    """Of `medium` and above."""
    length: int


def by_source(pieces: Iterable[Piece]) -> dict[Source, list[Piece]]:
    sources = defaultdict(list)
    for piece in pieces:
        sources[piece.kind, piece.source].append(piece)
    return sources


def tally_sources(pieces: Sequence[Piece]) -> dict[Source, Tally]:
    habits, listed = StyleCheck("strict", {}), RuleSet(bundled_expressions(), "strict")
    tallies = defaultdict(Tally)
    for piece in pieces:
        hits = [*habits.hits(piece.document), *listed.find(piece.document)]
        tallies[piece.kind, piece.source].add(piece.document, hits)
    return tallies


def measure(tallies: dict[Source, Tally]) -> Measured:
    """A kind's rate is the mean of its sources' rates, so that a long book doesn't speak for all."""
    rules = [*StyleCheck("strict", {}).rules, *bundled_expressions()]
    measured = defaultdict(dict)
    for rule in sorted(rule.id for rule in rules):
        for register in REGISTERS:
            rates = defaultdict(list)
            for (kind, _), tally in tallies.items():
                rates[kind].append(tally.hits[rule, register] / tally.characters[register] * RATE_UNIT)
            if register == "narration" or any(map(any, rates.values())):
                measured[rule][register] = {
                    kind: round(mean(rates[kind]), 2) for kind in KINDS if kind in rates
                }
    return measured


def print_rates(pieces: Sequence[Piece], write: bool) -> None:
    tallies = tally_sources(pieces)
    measured = measure(tallies)
    print(" " * 48, *(f"{name[:6]:>6}" for _, name in tallies))
    for rule, registers in measured.items():
        for register in registers:
            rates = (t.hits[rule, register] / t.characters[register] * RATE_UNIT for t in tallies.values())
            print(f"{rule:38} {register:9}", *(f"{rate:6.1f}" for rate in rates))
    if write:
        rows = ",\n".join(f"  {json.dumps(rule)}: {json.dumps(rates)}" for rule, rates in measured.items())
        text = f'{{"version": 1,\n"credit": {json.dumps(CREDIT)},\n"rules": {{\n{rows}\n}}}}\n'
        (DATA / "style" / "rates.json").write_text(text, encoding="utf-8")


def auc(human: Sequence[float], model: Sequence[float]) -> float:
    return mean((h > m) + (h == m) / 2 for h in human for m in model)


def judge(
    pieces: Sequence[Piece], tallies: dict[Source, Tally], profile: Profile
) -> dict[Source, list[Judged]]:
    """Each source by the rates of the others. Model fiction has no part in the rates."""
    check, listed = StyleCheck(profile, {}), RuleSet(bundled_expressions(), profile)
    judged = defaultdict(list)
    for source, own in by_source(pieces).items():
        rates = human_rates(measure({other: tally for other, tally in tallies.items() if other != source}))
        for document in (piece.document for piece in own):
            flags = [
                *check.beyond_budgets(list(check.hits(document)), document, rates),
                *listed.find(document),
            ]
            severities = [flag.severity for flag in one_per_fault(f for f in flags if not f.tolerated)]
            score = score_against(document, flags, rates, 0).value
            findings = sum(at_least(severity, "medium") for severity in severities)
            judged[source].append(Judged(score, "critical" in severities, findings, len(document.text)))
    return judged


def floor_for(judged: dict[Source, list[Judged]], share: float) -> int:
    """The lowest that sends back this share of the drafts. Every serial counts alike."""
    serials = [own for (kind, _), own in judged.items() if kind == "model"]
    return next(f for f in range(102) if mean(mean(one.score < f for one in own) for own in serials) >= share)


def print_floors(chapters: Sequence[Piece], profile: Profile, write: bool) -> None:
    tallies = tally_sources(chapters)
    by_length = {length: judge(read_pieces(chapters, length), tallies, profile) for length in LENGTHS}
    basis = by_length[LENGTHS[0]]
    for length, judged in by_length.items():
        print(
            f"\n{f'{length:,} characters':24} pieces  floor  PASS  lowest  median  highest    AUC  findings"
        )
        for source, own in judged.items():
            floor = floor_for({s: e for s, e in basis.items() if s != source}, SENT_BACK[profile])
            passed = mean(one.score >= floor and not one.is_critical for one in own)
            scores = [one.score for one in own]
            is_model = source[0] == "model"
            others = [[one.score for one in e] for s, e in judged.items() if (s[0] == "model") != is_model]
            area = mean(auc(other, scores) if is_model else auc(scores, other) for other in others)
            rate = sum(one.findings for one in own) / sum(one.length for one in own) * RATE_UNIT
            spread = f"{min(scores):7.1f} {median(scores):7.1f} {max(scores):8.1f}"
            print(
                f"{'/'.join(source):24} {len(own):6} {floor:6} {passed:5.0%} {spread} {area:6.3f} {rate:9.1f}"
            )
    floors = {name: floor_for(basis, share) for name, share in SENT_BACK.items()}
    print(f"\nFloors from all sources: {floors}")
    if write:
        FLOORS_FILE.write_text(json.dumps({"version": 1, "floors": floors}) + "\n", encoding="utf-8")


def print_sample(chapters: Sequence[Piece], seed: int) -> None:
    oracle = Oracle(Settings(select=tuple(STYLE_TYPES)))
    rows = []
    for document in (chapter.document for chapter in chapters if chapter.kind == "model"):
        for flag in oracle.flags(document):
            if at_least(flag.severity, "medium"):
                before, after = (
                    document.text[max(0, flag.start - 40) : flag.start],
                    document.text[flag.end :][:25],
                )
                rows.append(f"{flag.rule}: {before}⟦{flag.of(document.text)}⟧{after}".replace("\n", "⏎"))
    print(*sorted(random.Random(seed).sample(rows, min(100, len(rows)))), f"of {len(rows)}", sep="\n")


def print_candidates(pieces: Sequence[Piece]) -> None:
    """The median serial against the human source that does it most; no names or quote marks."""
    rates = {}
    for source, texts in by_source(pieces).items():
        counts = Counter()
        for tokens in (tokens for text in texts for tokens in text.document.paragraph_tokens):
            forms = ["NAME" if t.tag == "NNP" else t.form for t in tokens if t.tag not in ("SSO", "SSC")]
            for length in range(1, 5):
                counts.update(zip(*(forms[skip:] for skip in range(length)), strict=False))
        rates[source] = counts, RATE_UNIT / sum(len(text.document.text) for text in texts)
    models = [rate for (kind, _), rate in rates.items() if kind == "model"]
    humans = [rate for (kind, _), rate in rates.items() if kind != "model"]
    rows = []
    for gram in {gram for counts, _ in models for gram, count in counts.items() if count > 1}:
        model = median(counts[gram] * scale for counts, scale in models)
        human = max(counts[gram] * scale for counts, scale in humans)
        rows.append((model / (human + 0.1), model, human, " ".join(gram)))
    print(" model  human")
    for _, model, human, gram in sorted(rows, reverse=True)[:200]:
        print(f"{model:6.1f} {human:6.1f}  {gram}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("task", choices=["rates", "floor", "sample", "mine"])
    parser.add_argument("--write", action="store_true", help="replace the file in data/style")
    parser.add_argument("--profile", choices=PROFILES, default="fiction")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    chapters = read_chapters(arguments.corpus)
    match arguments.task:
        case "rates":
            print_rates(chapters, arguments.write)
        case "floor":
            print_floors(chapters, arguments.profile, arguments.write)
        case "sample":
            print_sample(chapters, arguments.seed)
        case "mine":
            print_candidates(chapters)


if __name__ == "__main__":
    main()
