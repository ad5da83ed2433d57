"""The training loop, for a new model and for fine-tuning alike.

The network, its loss and the choice of device are ultralytics'. Its trainer is not used: that
one reads a fixed set of files and runs a CPU in 32-bit floats, several times slower than bfloat16.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from vision.offline import import_ultralytics
from vision.synthetic.scenes import Scenes

import_ultralytics()

import torch  # noqa: E402
from ultralytics.cfg import get_cfg  # noqa: E402
from ultralytics.nn.tasks import PoseModel  # noqa: E402
from ultralytics.utils.torch_utils import ModelEMA, select_device  # noqa: E402

from vision.training.fitting.batches import Batches, loaded  # noqa: E402
from vision.training.fitting.muon import Muon  # noqa: E402

CHECKPOINT_VERSION = 2
CHECKPOINT_EVERY = 50


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: float = 0.02
    warm_up: int = 60
    batch_multiple: int = 1

    def share(self, step: int) -> float:
        """Of the full learning rate: up quickly, then down in a straight line."""
        return min((step + 1) / self.warm_up, 1.0, 1.3 * (1 - step / self.steps) + 0.01)


class Optimiser:
    """Muon for the hidden convolutions, where it needs far fewer pictures than AdamW, and AdamW for the rest."""

    def __init__(self, model: Any, schedule: Schedule) -> None:
        self._model, self._schedule = model, schedule
        named = list(model.named_parameters())
        self._hidden = [p for name, p in named if p.requires_grad and name.endswith(".conv.weight")]
        rest = [p for name, p in named if not name.endswith(".conv.weight")]
        self.muon = Muon(self._hidden)
        self.adam = torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0, fused=True)

    def descend(self, loss: torch.Tensor, step: int) -> None:
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._model.parameters(), 20.0)
        rate = self._schedule.rate * self._schedule.share(step)
        with torch.no_grad():
            torch._foreach_mul_(self._hidden, 1 - 0.03 * rate)
        for optimiser, own_rate in ((self.muon, rate), (self.adam, rate / 4)):
            optimiser.param_groups[0]["lr"] = own_rate
            optimiser.step()
            optimiser.zero_grad()


def best_device() -> torch.device:
    """ultralytics also takes every core, whatever OMP_NUM_THREADS says. Beside other work that is ten times slower."""
    threads, device = torch.get_num_threads(), select_device(verbose=False)
    torch.set_num_threads(threads)
    return device


def reduced_precision(device: torch.device) -> torch.autocast:
    """bfloat16 where the hardware has it. Emulated, it is slower than 32 bits."""
    native = torch.cuda.is_bf16_supported(False) if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def new_model(seed: int) -> Any:
    """Its second class is for other round parts. Naming them also teaches what tells them from caps."""
    torch.manual_seed(seed)
    return PoseModel("yolov8n-pose.yaml", nc=2, data_kpt_shape=(4, 3), verbose=False)


def steps_done(checkpoint: Path) -> int:
    if not checkpoint.exists():
        return 0
    unusable = ValueError(f"{checkpoint} is damaged, or from another version of capgrasp: delete it to start again")
    try:
        saved = torch.load(checkpoint, map_location="cpu")
    except Exception as error:  # unpickling can raise anything
        raise unusable from error
    if saved.get("version") != CHECKPOINT_VERSION:
        raise unusable
    return int(saved["step"])


def fit(model: Any, scenes: Scenes, schedule: Schedule, checkpoint: Path, rng: np.random.Generator) -> Iterator[int]:
    """Train `model` in place, carrying on from `checkpoint` if there is one. Yields the number of steps done."""
    device = best_device()
    model.to(device, memory_format=torch.channels_last).float().train()
    for name, parameter in model.named_parameters():
        parameter.requires_grad_(".dfl" not in name)
    model.args = get_cfg(overrides={"cls": 1.5, "box": 5.0, "dfl": 1.0, "pose": 12.0})
    criterion = model.init_criterion()
    criterion.keypoint_loss = _keypoint_loss
    optimiser = Optimiser(model, schedule)
    average = ModelEMA(model, decay=0.995)
    parts = {"model": model, "average": average.ema, "muon": optimiser.muon, "adam": optimiser.adam}
    average.updates = steps_done(checkpoint)
    if average.updates:
        saved = torch.load(checkpoint, map_location=device)
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    batches = Batches(scenes, average.ema, schedule.batch_multiple, rng)
    for step, batch in zip(range(average.updates, schedule.steps), loaded(batches, device), strict=False):
        criterion.class_weights = batch["labelled"][:, None]
        with reduced_precision(device):
            outputs = model(batch["img"])
        # The loss builds its targets in the type of the outputs, and bfloat16 would round them to whole pixels.
        outputs = {name: value if name == "feats" else value.float() for name, value in outputs.items()}
        outputs["feats"] = [level.float() for level in outputs["feats"]]
        optimiser.descend(criterion(outputs, batch)[0].sum() / len(batch["img"]), step)
        average.update(model)
        if (step + 1) % CHECKPOINT_EVERY == 0 or step + 1 == schedule.steps:
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save(state | {"version": CHECKPOINT_VERSION, "step": step + 1}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            batches.judge_by(average.ema)
        yield step + 1
    model.load_state_dict(average.ema.state_dict())


def _keypoint_loss(found: torch.Tensor, truth: torch.Tensor, visible: torch.Tensor, area: torch.Tensor) -> torch.Tensor:
    """L1 as a share of the cap's size. The stock loss is made for people and stops caring within several pixels."""
    known = visible & truth[..., 0].isfinite()
    error = (found[..., :2] - truth[..., :2].nan_to_num()).abs().sum(-1) / area.sqrt().clamp(min=1)
    return (error * known).mean()
