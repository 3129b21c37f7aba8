"""Fitting the forests that score candidates."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np

from novelkit.checks.proofreading.forest import VERSION, Forest
from novelkit.checks.proofreading.rereading import reread
from novelkit.checks.proofreading.scoring import SHORTLIST_FLOOR
from training.judge_examples import Examples

_SETTINGS = {
    "objective": "binary",
    "min_data_in_leaf": 40,
    "lambda_l2": 10,
    "feature_fraction": 0.5,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}
# Trees, their depth, and the learning rate.
_SHORTLIST, _FINAL = (50, 5, 0.25), (300, 6, 0.07)


def fit_judge(kind: str, batches: Sequence[Examples]) -> dict[str, Forest]:
    rows = [candidate.features for batch in batches for candidate in batch.candidates]
    shortlist = fit_forest(rows, [label for batch in batches for label in batch.labels], *_SHORTLIST)
    return {f"{kind}-shortlist": shortlist, kind: fit_forest(*shortlisted(batches, shortlist), *_FINAL)}


def shortlisted(batches: Sequence[Examples], shortlist: Forest) -> tuple[list[list[float]], list[bool]]:
    rows, labels = [], []
    for batch in batches:
        kept = np.array(shortlist.log_odds([one.features for one in batch.candidates])) >= SHORTLIST_FLOOR
        candidates = list(compress(batch.candidates, kept))
        rereadings = reread(batch.text, candidates)
        rows += [one.features + again.features for one, again in zip(candidates, rereadings, strict=True)]
        labels += compress(batch.labels, kept)
    return rows, labels


def fit_forest(
    rows: Sequence[Sequence[float]], labels: Sequence[bool], trees: int, depth: int, rate: float
) -> Forest:
    settings = _SETTINGS | {"max_depth": depth, "num_leaves": 2**depth, "learning_rate": rate}
    booster = lightgbm.train(settings, lightgbm.Dataset(np.array(rows, np.float32), np.array(labels)), trees)
    roots = [tree["tree_structure"] for tree in booster.dump_model()["tree_info"]]
    splits = (len(roots), 2**depth - 1)
    forest = Forest(
        np.zeros(splits, np.int16), np.zeros(splits, np.float32), np.zeros((len(roots), 2**depth), np.float32)
    )
    for number, root in enumerate(roots):
        _fill(Forest(*(part[number] for part in forest)), root, 0)
    return forest


def _fill(tree: Forest, node: dict[str, Any], place: int) -> None:
    """A leaf above the last level is copied down to it."""
    if place >= len(tree.features):
        tree.leaves[place - len(tree.features)] = node["leaf_value"]
        return
    tree.features[place], tree.thresholds[place] = node.get("split_feature", 0), node.get("threshold", 0)
    _fill(tree, node.get("left_child", node), 2 * place + 1)
    _fill(tree, node.get("right_child", node), 2 * place + 2)


def save_judge(forests: dict[str, Forest], path: Path) -> None:
    parts = {
        f"{name}.{part}": array
        for name, forest in forests.items()
        for part, array in forest._asdict().items()
    }
    np.savez(path, version=VERSION, **parts)
