"""Compares readers on the same candidates: Kiwi's score, a pretrained encoder, and the judge.

python benchmarks/readers.py CORPUS [--encoder FacebookAI/xlm-roberta-base]

It needs torch and transformers. Each candidate that the judge rereads in the tuning half of the gold files is
marked right or wrong by the gold, and each reader is scored by how well it ranks the right ones first.
"""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from novelkit.checks.proofreading.candidates import Passage
from novelkit.checks.proofreading.reasons import gap_kind
from novelkit.checks.proofreading.respacing import respacings
from novelkit.checks.proofreading.respelling import respellings
from novelkit.checks.proofreading.scoring import SHORTLIST_FLOOR, Scored, score
from novelkit.core.edit import apply_edits
from novelkit.core.span import Span
from novelkit.korean.dictionary import load_dictionary
from novelkit.korean.morphology import tokenize

CONTEXT = 16


def rows(corpus: Path, sentences: Sequence[Path]) -> Iterator[tuple[str, list[str]]]:
    for name in ("fiction_errors", "peer_corrections"):
        for row in map(json.loads, (corpus / f"gold/{name}.jsonl").read_text("utf-8").splitlines()[::2]):
            yield row["src"], [row["tgt"], *row.get("optional", [])]
    for path in sentences:
        for _, wrong, right in (line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]):
            if not right.startswith("("):
                yield wrong, [right]


def marked(kind: str, source: str, golds: list[str]) -> Iterator[tuple[Scored, bool]]:
    spans = [Span(0, len(source))]
    passage = Passage(source, spans, tokenize(source, spans), load_dictionary())
    candidates = respacings(passage) if kind == "spacing" else respellings(passage)
    for scored in score(source, candidates, kind, lambda _: False, SHORTLIST_FLOOR):
        mended = apply_edits(source, [scored.candidate.edit])
        nearer = {Levenshtein.distance(mended, gold) < Levenshtein.distance(source, gold) for gold in golds}
        if len(nearer) == 1 and not (kind == "spacing" and gap_kind(scored, source) == "auxiliary"):
            yield scored, nearer.pop()


def encoder_gain(name: str) -> Callable[[str, Scored], float]:
    """The gain in log probability of the pieces that differ, each masked in turn."""
    import torch
    from transformers import AutoModelForMaskedLM, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForMaskedLM.from_pretrained(name).eval()
    head = getattr(model, "lm_head", None) or model.cls

    @torch.no_grad()
    def gain(source: str, scored: Scored) -> float:
        words = scored.candidate.words
        before, after = source[max(0, words.start - CONTEXT) : words.start], source[words.end :][:CONTEXT]
        texts = [before + middle + after for middle in (words.of(source), scored.candidate.right(source))]
        pieces = tokenizer(texts)["input_ids"]
        changes = [step for step in Levenshtein.opcodes(*pieces) if step.tag != "equal"]
        totals = []
        for ids, side in zip(pieces, ("src", "dest"), strict=True):
            places = [
                at
                for step in changes
                for at in range(getattr(step, f"{side}_start"), getattr(step, f"{side}_end"))
            ]
            batch, lines = torch.tensor([ids] * max(1, len(places))), range(len(places))
            batch[lines, places] = tokenizer.mask_token_id
            chances = head(model.base_model(batch).last_hidden_state[lines, places]).log_softmax(-1)
            totals.append(float(chances[lines, [ids[at] for at in places]].sum()))
        return totals[1] - totals[0]

    return gain


def area_under_curve(scores: Sequence[float], labels: Sequence[bool]) -> float:
    right, wrong = (
        [one for one, label in zip(scores, labels, strict=True) if label == side] for side in (True, False)
    )
    return sum((a > b) + (a == b) / 2 for a in right for b in wrong) / len(right) / len(wrong)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sentences", type=Path, nargs="*", default=[], help="TSV files: kind, input, right")
    parser.add_argument("--encoder", default="FacebookAI/xlm-roberta-base")
    parser.add_argument("--most", type=int, default=200, help="candidates of each kind, evenly drawn")
    options = parser.parse_args()
    readers: dict[str, Callable[[str, Scored], float]] = {
        "Kiwi's score": lambda _, scored: scored.rereading.gain,
        "the tagger": lambda _, scored: scored.candidate.suspicion,
        options.encoder: encoder_gain(options.encoder),
        "the judge": lambda _, scored: scored.confidence,
    }
    for kind in ("spacing", "spelling"):
        found = [
            (source, *pair)
            for source, golds in rows(options.corpus, options.sentences)
            for pair in marked(kind, source, golds)
        ]
        found = found[:: -(-len(found) // options.most)]
        labels = [label for _, _, label in found]
        print(f"{kind}: {len(found)} candidates, {sum(labels)} right")
        for name, reader in readers.items():
            scores = [reader(source, scored) for source, scored, _ in found]
            print(f"  {name:30} AUC {area_under_curve(scores, labels):.3f}", flush=True)


if __name__ == "__main__":
    main()
