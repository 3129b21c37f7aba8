"""Trains the bundled models from the corpus folder: python -m training CORPUS [--parts PART ...]"""

import argparse
import zlib
from pathlib import Path
from random import Random

from novelkit.checks.draft import evidence
from novelkit.checks.proofreading import accent, forest
from novelkit.checks.proofreading.tagger.weights import MODEL
from novelkit.korean import dictionary
from training.accent import fit_accent, save_accent
from training.dictionary import build_dictionary
from training.examples import shards
from training.judge import fit_judge, save_judge
from training.judge_examples import examples
from training.notes import fit_notes, save_notes
from training.readings import Analysed, analyse_lines, read_lines, reading_of
from training.sources import Line, corpus_lines, fiction_lines, own_lines
from training.vocabulary import build_lexicon, headwords

PARTS = ("tagger", "dictionary", "judge", "notes")
_TAGGER_ROUNDS = 2
# For each kind of candidate: how many held-out lines are used, and how often the fiction.
_JUDGE_TEXT = {"spacing": (16_000, 3), "spelling": (16_000, 3)}


def train_tagger(corpus: Path) -> None:
    import torch

    from training.export import export
    from training.fitting import fit

    # The order of floating-point sums, and so the weights, would vary with the number of threads.
    torch.set_num_threads(1)
    readings, morphemes = read_lines(corpus_lines(corpus) + own_lines())
    kinds = headwords(corpus)
    lexicon = build_lexicon(readings, morphemes, kinds)
    rounds = (list(shards(readings, lexicon, kinds, seed)) for seed in range(_TAGGER_ROUNDS))
    export(fit(rounds, _TAGGER_ROUNDS, lexicon), lexicon, MODEL)


def is_held_out(line: Line) -> bool:
    """The judge must learn from text that the dictionary hasn't counted, as a manuscript will be."""
    is_sentence = line.source not in ("krdict_phrases", "krdict_definitions")
    return is_sentence and zlib.crc32(line.text.encode()) % 10 == 0


def train_judge(corpus: Path, analysed: list[Analysed]) -> None:
    partial = build_dictionary(corpus, [entry for entry in analysed if not is_held_out(entry[0])])
    held_out = [reading_of(*entry) for entry in analysed if is_held_out(entry[0])]
    kinds, (fiction, _), (own, _) = headwords(corpus), read_lines(fiction_lines()), read_lines(own_lines())
    save_accent(fit_accent(fiction + own + held_out, partial, kinds), accent.FILE)
    edited = [reading for reading in held_out if not reading.source.startswith("klue")]
    Random(0).shuffle(edited)
    forests = {}
    for kind, (lines, laps) in _JUDGE_TEXT.items():
        forests |= fit_judge(kind, list(examples(kind, edited[:lines] + fiction * laps, partial, kinds)))
    save_judge(forests, forest.FILE)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument(
        "--parts",
        nargs="+",
        choices=PARTS,
        default=PARTS,
        help="the judge depends on the tagger and the dictionary",
    )
    options = parser.parse_args()
    if "notes" in options.parts:
        save_notes(fit_notes(options.corpus), evidence.FILE)
    if "tagger" in options.parts:
        train_tagger(options.corpus)
    if {"dictionary", "judge"} & set(options.parts):
        analysed = list(analyse_lines(corpus_lines(options.corpus)))
        if "dictionary" in options.parts:
            build_dictionary(options.corpus, analysed).save(dictionary.FILE)
        if "judge" in options.parts:
            train_judge(options.corpus, analysed)


if __name__ == "__main__":
    main()
