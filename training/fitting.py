"""The training loop."""

from collections.abc import Iterable, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from novelkit.checks.proofreading.tagger.features import jamo_of
from novelkit.checks.proofreading.tagger.vocabulary import Lexicon
from training.examples import IGNORED, Shard
from training.network import Network

_ROWS = 4096
_UNIT_DROPOUT = 0.25
_UNIT_DECAY = 0.8
# The clean text has slips of its own: this share of what looks like an error is marked as right.
_UNMARKED = 0.03


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised updates. PyTorch's own works in bfloat16, which most CPUs only emulate."""

    def __init__(self, matrices: Sequence[Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                update = matrix.grad.lerp(momentum.lerp_(matrix.grad, 0.05), 0.95)
                update /= update.norm() + 1e-12
                for _ in range(5):
                    gram = update @ update.T
                    update = torch.addmm(
                        update, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), update, beta=3.4445
                    )
                matrix.mul_(1 - 0.03 * group["lr"]).sub_(update, alpha=group["lr"])


def fit(rounds: Iterable[Sequence[Shard]], count: int, lexicon: Lexicon) -> Network:
    """One pass over each of `count` rounds of examples."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    generator = np.random.default_rng(0)
    network = Network(lexicon)
    matrices = [layer.weight for block in network.blocks for layer in (block.mix, block.out)]
    others = [p for p in network.parameters() if all(p is not q for q in (*matrices, network.units.weight))]
    rates = {
        Muon(matrices): 0.006,
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.03, fused=True): 0.0025,
        torch.optim.SparseAdam([network.units.weight], eps=1e-5): 0.003,
    }
    for number, shards in enumerate(rounds):
        batches = [(shard, start) for shard in shards for start in range(0, len(shard.codes) - _ROWS, _ROWS)]
        total = torch.zeros(3)
        for step, index in enumerate(generator.permutation(len(batches)), 1):
            shard, start = batches[index]
            losses = _losses(network, Shard(*(array[start : start + _ROWS] for array in shard)), lexicon)
            (losses @ torch.tensor([1, 1, 0.5])).backward()
            torch.nn.utils.clip_grad_norm_(others + matrices, 0.5)
            progress = (number + step / len(batches)) / count
            for optimiser, rate in rates.items():
                optimiser.param_groups[0]["lr"] = rate * min(progress / 0.01, 1, (1 - progress) / 0.7)
                optimiser.step()
                optimiser.zero_grad()
            total += losses.detach()
        # The big table would otherwise learn the sentences by heart.
        network.units.weight.data *= _UNIT_DECAY if number + 1 < count else 1
        print(f"round {number + 1} of {count}: losses", (total / len(batches)).numpy().round(5), flush=True)
    return network


def _losses(network: Network, batch: Shard, lexicon: Lexicon) -> Tensor:
    """Of finding wrong gaps, finding wrong syllables, and spelling those."""
    units = torch.from_numpy(batch.units).long() * (torch.rand(batch.units.shape) > _UNIT_DROPOUT)
    present = torch.from_numpy(batch.codes != ord("\n")).float()[:, None]
    state = network(torch.from_numpy(batch.categories).long(), units, present)
    verdicts = network.verdicts(state)
    wrong = np.flatnonzero(np.isin(batch.syllables, lexicon.syllables))
    scores = network.respell(state[wrong], torch.from_numpy(np.stack(jamo_of(batch.codes[wrong]))))
    meant = torch.from_numpy(lexicon.syllables.searchsorted(batch.syllables[wrong]))
    losses = [
        _detection_loss(verdicts[:, 0], torch.from_numpy(batch.flips)),
        _detection_loss(verdicts[:, 1], torch.from_numpy(batch.syllables)),
        functional.cross_entropy(scores, meant, reduction="sum"),
    ]
    return torch.stack(losses) / len(batch.codes)


def _detection_loss(logits: Tensor, labels: Tensor) -> Tensor:
    wrong, right = functional.logsigmoid(logits), functional.logsigmoid(-logits)
    likelihood = torch.where(labels > 0, wrong, torch.logaddexp(right, wrong + np.log(_UNMARKED)))
    return -likelihood[labels != IGNORED].sum()
