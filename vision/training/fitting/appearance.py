"""Trains the appearance network, which starts from MobileNetV3 as it was pretrained on ImageNet.

It sees few real caps. So that it keeps what it knew of real pictures, a frozen copy of the pretrained network anchors
its features.
"""

import copy
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import timm
import torch
from torch import nn
from torch.nn import functional
from torch.utils.data import IterableDataset

from vision.cut_out import CUT_OUT_PX
from vision.offline import import_openvino
from vision.synthetic.cut_outs import CutOuts, Example
from vision.training.fitting.batches import Batch, loaded, own_randomness
from vision.training.fitting.detector import Schedule, best_device, reduced_precision
from vision.traits import Colour

PRETRAINED = "mobilenetv3_small_100.lamb_in1k"
EMBEDDING = 128
_PARTS_A_BATCH = 192
_TEMPERATURE = 0.15
_RATE, _HEAD_RATE = 3e-4, 2e-3
_ANCHORING = 2.0
_SMOOTHING = 0.02


class AppearanceNetwork(nn.Module):
    """From RGB cut-outs, from 0 to 1, to a row for each: the logits of a cap, of its open side and of each colour, and
    then an embedding of unit length."""

    def __init__(self, backbone: Any) -> None:
        super().__init__()
        self.backbone = backbone
        self.head = nn.Linear(backbone.head_hidden_size, 2 + len(Colour) + EMBEDDING)
        for name in ("mean", "std"):
            self.register_buffer(name, torch.tensor(backbone.pretrained_cfg[name]).reshape(3, 1, 1))

    def features(self, images: torch.Tensor) -> torch.Tensor:
        return self.backbone.forward_features((images - self.mean) / self.std)

    def read(self, features: torch.Tensor) -> torch.Tensor:
        rows = self.head(self.backbone.forward_head(features)).float()
        return torch.cat([rows[:, :-EMBEDDING], functional.normalize(rows[:, -EMBEDDING:])], dim=1)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.read(self.features(images))


class CutOutBatches(IterableDataset[Batch]):
    def __init__(self, cut_outs: CutOuts, rng: np.random.Generator, parts: int = _PARTS_A_BATCH) -> None:
        self._cut_outs, self._rng, self._parts = cut_outs, rng, parts

    def __iter__(self) -> Iterator[Batch]:
        own_randomness(self._rng)
        while True:
            yield _collate(self._cut_outs.batch(self._parts))


class Learner:
    def __init__(self, model: AppearanceNetwork, schedule: Schedule, anchoring: float, device: torch.device) -> None:
        # The batch norms keep the statistics of real photos.
        self.model = model.to(device, memory_format=torch.channels_last).eval()
        self._frozen = copy.deepcopy(self.model).requires_grad_(False)
        self._schedule, self._anchoring, self._device = schedule, anchoring, device
        groups = [{"params": part.parameters()} for part in (model.backbone, model.head)]
        self._optimiser = torch.optim.AdamW(groups, weight_decay=0, fused=True)

    def learn(self, batch: Batch, step: int) -> torch.Tensor:
        """Take one step. Returns the losses of the cap, its side, its colour, the embedding and the anchor."""
        with reduced_precision(self._device):
            features, pretrained = self.model.features(batch["img"]), self._frozen.features(batch["img"])
            rows = self.model.read(features)
        drift = 1 - functional.cosine_similarity(features.float(), pretrained.float()).mean()
        losses = torch.stack([*_losses(rows, batch), self._anchoring * drift])
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 5.0)
        for group, rate in zip(self._optimiser.param_groups, (self._schedule.rate, _HEAD_RATE), strict=True):
            group["lr"] = rate * self._schedule.share(step)
        self._optimiser.step()
        self._optimiser.zero_grad()
        return losses.detach()


def fit_appearance(cut_outs: CutOuts, steps: int, output: Path, rng: np.random.Generator) -> Iterator[int]:
    """Yields the steps done, and writes `output` after the last. The backbone is fetched from the Hugging Face hub."""
    model, device = AppearanceNetwork(timm.create_model(PRETRAINED, pretrained=True, num_classes=0)), best_device()
    learner = Learner(model, Schedule(steps, _RATE, warm_up=100), _ANCHORING, device)
    for step, batch in zip(range(steps), loaded(CutOutBatches(cut_outs, rng), device), strict=False):
        learner.learn(batch, step)
        yield step + 1
    export(model, output)


def export(model: AppearanceNetwork, output: Path) -> None:
    """Write an OpenVINO .xml, and its .bin beside it."""
    model, onnx = model.to("cpu", memory_format=torch.contiguous_format), io.BytesIO()
    torch.onnx.export(model, (torch.zeros(1, 3, CUT_OUT_PX, CUT_OUT_PX),), onnx, dynamo=False)
    openvino = import_openvino()
    openvino.save_model(openvino.Core().read_model(onnx.getvalue()), output, compress_to_fp16=True)


def _collate(examples: list[Example]) -> Batch:
    """The two views of a part follow each other. NaN stands for what is not known."""
    sides, colours = np.full(len(examples), np.nan), np.full((len(examples), len(Colour)), np.nan)
    for index, example in enumerate(examples):
        if (traits := example.traits) is not None:
            if example.is_cap:
                sides[index] = 0.5 if traits.open_side_up is None else traits.open_side_up
            # A colour that cannot be seen is taught as any colour, so that the network is unsure of it.
            colours[index] = [1 / len(Colour) if traits.colour is None else traits.colour is name for name in Colour]
    targets = {"is_cap": np.array([example.is_cap for example in examples]), "side": sides, "colours": colours}
    batch = {name: torch.tensor(values.repeat(2, axis=0), dtype=torch.float32) for name, values in targets.items()}
    return batch | {"img": torch.from_numpy(np.concatenate([example.views for example in examples]))}


def _losses(rows: torch.Tensor, batch: Batch) -> list[torch.Tensor]:
    cap, side, colours, embedding = rows[:, 0], rows[:, 1], rows[:, 2:-EMBEDDING], rows[:, -EMBEDDING:]
    entropy = functional.binary_cross_entropy_with_logits
    side_loss = entropy(side, batch["side"].nan_to_num(), batch["side"].isfinite().float())
    colour_loss = functional.cross_entropy(colours, batch["colours"].nan_to_num())
    # InfoNCE: of all the other views in the batch, the nearest must be the one of the same part.
    likeness = (embedding @ embedding.T / _TEMPERATURE).fill_diagonal_(-torch.inf)
    other_view = torch.arange(len(rows), device=rows.device) ^ 1
    cap_loss = entropy(cap, batch["is_cap"].clamp(_SMOOTHING, 1 - _SMOOTHING))
    return [2 * cap_loss, 2 * side_loss, colour_loss / 2, functional.cross_entropy(likeness, other_view) / 4]
