"""Measures the style rules and the style score on human and model fiction.

python benchmarks/style.py CORPUS rates [--write]   each rule's rate, source by source
python benchmarks/style.py CORPUS bars              findings and the score, leaving whole sources out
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

from style_corpus import KINDS, Piece, read_chapters, read_pieces

from novelkit.checks.style.checks import StyleCheck
from novelkit.checks.style.rates import RATE_UNIT, Measured, human_rates
from novelkit.checks.style.score import FLOORS, score_against
from novelkit.checks.style.tally import REGISTERS, Tally
from novelkit.core.finding import PROFILES, STYLE_TYPES, Flag, Profile, at_least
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


def print_bars(pieces: Sequence[Piece], chapters: Sequence[Piece], profile: Profile) -> None:
    """Each human source is judged by the rates of the others. Model fiction has no part in the rates."""
    tallies = tally_sources(pieces)
    listed = RuleSet(bundled_expressions(), profile)

    def judge(texts: Iterable[Piece], without: Source) -> list[tuple[float, list[Flag]]]:
        rates = human_rates(
            measure({source: tally for source, tally in tallies.items() if source != without})
        )
        check = StyleCheck(profile, rates)
        flags = [(t.document, [*check.find(t.document), *listed.find(t.document)]) for t in texts]
        return [(score_against(document, found, rates)[0], found) for document, found in flags]

    print(f"{'source':24} findings  chapters below {FLOORS[profile]:g}  lowest  median")
    for source, texts in by_source(chapters).items():
        judged = judge(texts, source)
        standing = [f for _, found in judged for f in one_per_fault(f for f in found if not f.tolerated)]
        rate = sum(at_least(f.severity, "medium") for f in standing) / sum(
            len(t.document.text) for t in texts
        )
        scores = [score for score, _ in judged]
        spread = f"{min(scores):7.1f} {median(scores):7.1f}"
        below = f"{sum(score < FLOORS[profile] for score in scores)} of {len(scores)}"
        print(f"{'/'.join(source):24} {rate * RATE_UNIT:8.1f} {below:>18} {spread}")

    sources = by_source(piece for piece in pieces if piece.is_full)
    models = [source for source in sources if source[0] == "model"]
    print(f"\n{'AUC against':24} pieces  all models  hardest serial")
    for source in (source for source in sources if source not in models):
        human = [score for score, _ in judge(sources[source], source)]
        serials = [[score for score, _ in judge(sources[model], source)] for model in models]
        pooled = auc(human, [score for serial in serials for score in serial])
        hardest = min(auc(human, serial) for serial in serials)
        print(f"{'/'.join(source):24} {len(human):6} {pooled:11.3f} {hardest:15.3f}")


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
    parser.add_argument("task", choices=["rates", "bars", "sample", "mine"])
    parser.add_argument("--write", action="store_true", help="replace data/style/rates.json")
    parser.add_argument("--profile", choices=PROFILES, default="literary")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    chapters = read_chapters(arguments.corpus)
    match arguments.task:
        case "rates":
            print_rates(read_pieces(chapters), arguments.write)
        case "bars":
            print_bars(read_pieces(chapters), chapters, arguments.profile)
        case "sample":
            print_sample(chapters, arguments.seed)
        case "mine":
            print_candidates(read_pieces(chapters))


if __name__ == "__main__":
    main()
