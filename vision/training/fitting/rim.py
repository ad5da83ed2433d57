"""Trains the small network that finds the rim in an unrolled strip. It sees drawn parts only."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import nn

from vision import rim
from vision.synthetic import paint
from vision.synthetic.scenes import Scenes
from vision.training.fitting.detector import Optimiser, Schedule, reduced_precision

WIDTH = 32
STRIPS = 64


class _Block(nn.Sequential):
    def __init__(self, inputs: int, stride: tuple[int, int] = (1, 1), dilation: tuple[int, int] = (1, 1)) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, WIDTH, 3, stride, dilation, dilation, bias=False)
        self.norm = nn.BatchNorm2d(WIDTH)
        self.relu = nn.ReLU()


class RimNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = _Block(3, stride=(rim.RAYS // rim.CROSSINGS, 1))
        self.blocks = nn.ModuleList(_Block(WIDTH, dilation=reach) for reach in [(1, 1), (2, 2), (4, 4), (3, 1)])
        self.head = nn.Conv2d(WIDTH, 1, 1)
        self.place = nn.Parameter(torch.zeros(WIDTH, 1, rim.SAMPLES))

    def forward(self, strips: torch.Tensor) -> torch.Tensor:
        features = self.stem(strips)
        features = features + self.place.to(features.dtype)
        for block in self.blocks:
            features = features + block(features)
        return self.head(features)[:, 0]


def fit_rim(scenes: Scenes, schedule: Schedule, output: Path, rng: np.random.Generator) -> Iterator[int]:
    """Yields the number of steps done, and writes `output` as ONNX after the last."""
    model = RimNetwork().to(memory_format=torch.channels_last)
    optimiser = Optimiser(model, schedule)
    for step in range(schedule.steps):
        scenes.renew(1)
        examples: list[tuple[np.ndarray, np.ndarray]] = []
        while len(examples) < STRIPS:
            picture = scenes.picture(160, paint.log_uniform(rng, 30, 115))
            parts = [*picture.labels] * 3 + [*(picture.look_alikes or [])] * 2
            examples += [_example(picture.image, part.rim, rng) for part in parts if part.rim is not None]
        strips, places = (torch.tensor(np.stack(part[:STRIPS])).float() for part in zip(*examples, strict=True))
        with reduced_precision(torch.device("cpu")):
            logits = model(strips.contiguous(memory_format=torch.channels_last))
        target = (-0.5 * ((torch.arange(rim.SAMPLES) - places[..., None]) / rim.LABEL_SPREAD) ** 2).softmax(-1)
        optimiser.descend(-(target * logits.float().log_softmax(-1)).sum(-1).mean(), step)
        yield step + 1
    example = torch.zeros(1, 3, rim.RAYS, rim.SAMPLES)
    torch.onnx.export(model.eval().to(memory_format=torch.contiguous_format), (example,), output, dynamo=False)


def _example(image: np.ndarray, outline: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """A strip along a guess as poor as the detector's, and the sample at which each ray meets the true rim."""
    low, high = outline.min(axis=0), outline.max(axis=0)
    error = paint.log_uniform(rng, 0.012, 0.07)
    radii = (high - low) / 2 * (1 + rng.normal(0, error * 0.7) + rng.normal(0, error / 2, 2))
    centre = (low + high) / 2 + radii * rng.normal(0, error, 2)
    x, y = ((outline - centre) / radii).T
    angle = np.arange(rim.CROSSINGS) * 2 * np.pi / rim.CROSSINGS
    reach = np.interp(angle, np.arctan2(y, x), np.hypot(x, y), period=2 * np.pi)
    return rim.unroll(image, centre, radii)[rng.permutation(3)], (reach - rim.INNERMOST) / rim.STEP
