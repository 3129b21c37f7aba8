"""The tagger in PyTorch. `tagger/network.py` runs the same network in numpy."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from novelkit.checks.proofreading.tagger.features import CATEGORIES, UNIT_COLUMNS, jamo_of
from novelkit.checks.proofreading.tagger.network import DILATIONS
from novelkit.checks.proofreading.tagger.vocabulary import Lexicon

WIDTH, UNIT_WIDTH = 128, 32


class Block(nn.Module):
    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.mix = nn.Linear(3 * WIDTH, WIDTH)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)
        nn.init.zeros_(self.out.weight)

    def forward(self, state: Tensor, present: Tensor) -> Tensor:
        window = torch.cat([state.roll(self.dilation, 0), state, state.roll(-self.dilation, 0)], 1)
        return torch.addcmul(state, self.out(self.mix(window).relu_()), present)


class Network(nn.Module):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__()
        self.categories = nn.EmbeddingBag(CATEGORIES, WIDTH, mode="sum")
        self.units = nn.Embedding(len(lexicon.units.keys) + 1, UNIT_WIDTH, sparse=True)
        self.project = nn.Linear(UNIT_COLUMNS * UNIT_WIDTH, WIDTH, bias=False)
        self.blocks = nn.ModuleList(map(Block, DILATIONS))
        # Whether the gap is wrong, whether the syllable is, and whether each of its three jamo stays.
        self.verdicts = nn.Linear(WIDTH, 5)
        self.syllables = nn.Parameter(torch.zeros(len(lexicon.syllables), WIDTH))
        self.jamo = nn.Parameter(torch.zeros(3, 29, WIDTH))
        self.parts = torch.from_numpy(np.stack(jamo_of(lexicon.syllables)))
        nn.init.normal_(self.categories.weight, std=0.1)
        nn.init.normal_(self.units.weight, std=0.02)
        nn.init.constant_(self.verdicts.bias[:2], -3.5)

    def forward(self, categories: Tensor, units: Tensor, present: Tensor) -> Tensor:
        state = (self.categories(categories) + self.project(self.units(units).flatten(1))) * present
        for block in self.blocks:
            state = block(state, present)
        return state

    def spellings(self) -> Tensor:
        return self.syllables + sum(
            functional.embedding(self.parts[part], self.jamo[part]) for part in range(3)
        )

    def respell(self, state: Tensor, typed_parts: Tensor) -> Tensor:
        """For characters known to be wrong, a score for each syllable that could be meant."""
        stays = self.verdicts(state)[:, 2:]
        same = typed_parts[:, :, None] == self.parts[:, None, :]
        return state @ self.spellings().T + (same * stays.T[:, :, None]).sum(0) - 30 * same.all(0)
