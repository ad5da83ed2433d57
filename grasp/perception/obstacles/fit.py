"""Trains the small network that reads a plane sweep."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import nn

from grasp.perception.obstacles.plane_sweep import CHANNELS
from vision.training.fitting.detector import Optimiser, Schedule

_FINE, _COARSE = 16, 32  # channels
_BATCH = 12


class _Block(nn.Sequential):
    def __init__(self, inputs: int, outputs: int, size: int = 3, stride: int = 1, dilation: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, size, stride, dilation * (size - 1) // 2, dilation, bias=False)
        self.norm = nn.BatchNorm2d(outputs)
        self.relu = nn.ReLU()


class ObstacleNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(_Block(CHANNELS, _COARSE, size=1), _Block(_COARSE, _FINE, size=1))
        self.down = _Block(_FINE, _COARSE, size=4, stride=2)
        self.blocks = nn.ModuleList(_Block(_COARSE, _COARSE, dilation=reach) for reach in (2, 4, 1))
        self.up = nn.Sequential(nn.Conv2d(_COARSE, 4 * _FINE, 1), nn.PixelShuffle(2))
        self.head = nn.Sequential(_Block(_FINE, _FINE), nn.Conv2d(_FINE, 1, 1))

    def forward(self, evidence: torch.Tensor) -> torch.Tensor:
        fine = self.stem(evidence)
        coarse = self.down(fine)
        for block in self.blocks:
            coarse = coarse + block(coarse)
        return self.head(fine + self.up(coarse))[:, 0]


def fit_relief(examples: Path, steps: int, output: Path, seed: int) -> Iterator[int]:
    """Yields the number of steps done, and writes `output` as ONNX after the last."""
    torch.manual_seed(seed)
    rng, files = np.random.default_rng(seed), sorted(examples.glob("*.npz"))
    model = ObstacleNetwork().to(memory_format=torch.channels_last)
    optimiser = Optimiser(model, Schedule(steps))
    for step in range(steps):
        batch = torch.stack([_turned_at_random(files[index], rng) for index in rng.integers(len(files), size=_BATCH)])
        logits = model(batch[:, 1:].contiguous(memory_format=torch.channels_last))
        optimiser.descend(nn.functional.binary_cross_entropy_with_logits(logits, batch[:, 0]), step)
        yield step + 1
    model = model.eval().to(memory_format=torch.contiguous_format)
    any_size = {"evidence": {2: "rows", 3: "columns"}}
    torch.onnx.export(model, (batch[:1, 1:],), output, dynamo=False, input_names=["evidence"], dynamic_axes=any_size)


def _turned_at_random(file: Path, rng: np.random.Generator) -> torch.Tensor:
    """The truth, with the evidence stacked behind it."""
    with np.load(file) as example:
        stack = torch.cat([torch.tensor(example["standing"])[None].float(), torch.tensor(example["evidence"]).float()])
    return (stack.mT if rng.random() < 0.5 else stack).rot90(int(rng.integers(4)), (1, 2))
