"""Batches of drawn pictures, as ultralytics' loss takes them. Beside a GPU, every spare core draws them."""

import copy
import os
from collections.abc import Iterator
from itertools import cycle
from typing import Any

import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from vision.dataset import Picture
from vision.synthetic import paint
from vision.synthetic.scenes import LARGEST_CAP_PX, SMALLEST_CAP_PX, Scenes

KINDS = [(96, 80, (34, 60)), (128, 48, (SMALLEST_CAP_PX, 64)), (96, 80, (34, 60)), (192, 22, (20, LARGEST_CAP_PX))]
"""Steps cycle through these: picture size, pictures, and the range of cap widths. Half are the close look's crops."""
NEW_SPRITES = 6
"""Caps, and other things, that are drawn afresh for each batch."""

Batch = dict[str, torch.Tensor]


class Batches(IterableDataset[Batch]):
    """An endless supply, each `multiple` times as large as its kind says.

    A copy of the model judges each new sprite, so that those which fool it are dealt more often.
    """

    def __init__(self, scenes: Scenes, model: Any, multiple: int, rng: np.random.Generator) -> None:
        self._scenes, self._multiple, self._rng = scenes, multiple, rng
        self._judge = copy.deepcopy(model).cpu().eval().share_memory()
        self._classes = model.model[-1].nc

    def judge_by(self, model: Any) -> None:
        """The workers see the new weights too, through shared memory."""
        self._judge.load_state_dict(model.state_dict())

    def __iter__(self) -> Iterator[Batch]:
        rng, first = self._rng, own_randomness(self._rng) % len(KINDS)
        for size, count, widths in cycle(KINDS[first:] + KINDS[:first]):
            self._scenes.renew(NEW_SPRITES, self._confidences)
            widths_px = [paint.log_uniform(rng, *widths) for _ in range(count * self._multiple)]
            yield collate([self._scenes.picture(size, width) for width in widths_px], self._classes)

    def _confidences(self, images: list[np.ndarray]) -> np.ndarray:
        with torch.no_grad():
            return np.asarray(self._judge(_as_input(torch.from_numpy(np.stack(images))))[0][:, 4].amax(dim=1).numpy())


def loaded(batches: IterableDataset[Batch], device: torch.device) -> Iterator[Batch]:
    """The batches on that device, with their pictures as a network takes them."""
    workers = (os.process_cpu_count() or 1) - 1 if device.type == "cuda" else 0
    # Forked, since the workers share the photos and the stock of sprites.
    options = {"num_workers": workers, "pin_memory": True, "multiprocessing_context": "fork"} if workers else {}
    for batch in DataLoader(batches, batch_size=None, **options):
        moved = {name: tensor.to(device, non_blocking=True) for name, tensor in batch.items()}
        yield moved | {"img": _as_input(moved["img"])}


def own_randomness(rng: np.random.Generator) -> int:
    """Each worker starts with a copy of the generator, and would draw what the others draw. Returns its number."""
    worker = get_worker_info()
    if worker is None:
        return 0
    cv2.setNumThreads(0)
    rng.bit_generator.state = rng.spawn(worker.num_workers)[worker.id].bit_generator.state
    return int(worker.id)


def collate(pictures: list[Picture], classes: int) -> Batch:
    """Class 0 is a cap, and class 1, if the model has it, a look-alike.

    Keypoints are visible on what lies flat, and NaN where they are unknown. `labelled` says, for each picture and
    class, whether all that it shows of that class has a label.
    """
    size, rows, labelled = len(pictures[0].image), [], []
    for index, picture in enumerate(pictures):
        by_class = [picture.labels, picture.look_alikes][:classes]
        labelled.append([labels is not None for labels in by_class])
        for number, labels in enumerate(by_class):
            for label in labels or []:
                low, high = (label.box.reshape(2, 2) + 0.5) / size
                points = np.full((4, 2), np.nan) if label.keypoints is None else (label.keypoints + 0.5) / size
                keypoints = np.c_[points, [label.upright] * 4].ravel()
                rows.append([index, number, *(low + high) / 2, *(high - low), *keypoints])
    table = torch.tensor(np.reshape(rows, (-1, 18)), dtype=torch.float32)
    return {
        "img": torch.from_numpy(np.stack([picture.image for picture in pictures])),
        "batch_idx": table[:, 0],
        "cls": table[:, 1],
        "bboxes": table[:, 2:6],
        "keypoints": table[:, 6:].reshape(-1, 4, 3),
        "labelled": torch.tensor(labelled),
    }


def _as_input(images: torch.Tensor) -> torch.Tensor:
    """From OpenCV's BGR bytes to the network's RGB, channels first, from 0 to 1."""
    return images.flip(-1).permute(0, 3, 1, 2) / 255
