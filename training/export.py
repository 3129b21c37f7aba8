"""Writing a trained network and its lexicon in the whole numbers that `tagger/network.py` reads."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from novelkit.checks.proofreading.tagger.network import STEPS
from novelkit.checks.proofreading.tagger.vocabulary import Lexicon
from novelkit.checks.proofreading.tagger.weights import TABLES, VERSION
from training.network import Network


@torch.no_grad()
def export(network: Network, lexicon: Lexicon, path: Path) -> None:
    unit_step = network.units.weight.abs().max() / 127
    arrays = {
        "version": np.array(VERSION),
        "syllables": lexicon.syllables,
        "categories": (network.categories.weight * STEPS).round().numpy().astype(np.int16),
        "embeddings": (network.units.weight / unit_step).round().numpy().astype(np.int8),
        **_layer("project", network.project.weight * unit_step * STEPS),
        **_layer("verdicts", network.verdicts.weight, network.verdicts.bias),
        **_layer("spellings", network.spellings()),
    }
    for number, block in enumerate(network.blocks):
        arrays |= _layer(f"mix{number}", block.mix.weight, block.mix.bias) | _layer(
            f"out{number}", block.out.weight
        )
    for name in TABLES:
        table = getattr(lexicon, name)
        arrays |= {f"{name}.keys": table.keys, f"{name}.values": table.values}
    np.savez(path, **arrays)


def _layer(name: str, weights: Tensor, biases: Tensor | None = None) -> dict[str, np.ndarray]:
    scales = weights.abs().amax(1).clamp(min=1e-9) / 127
    return {
        f"{name}.weights": (weights.T / scales).round().contiguous().numpy().astype(np.int8),
        f"{name}.scales": scales.numpy(),
        f"{name}.biases": (torch.zeros_like(scales) if biases is None else biases * STEPS).numpy(),
    }
