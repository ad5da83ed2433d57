"""Between a torch model, ultralytics' .pt file and the OpenVINO copy that the app runs."""

import copy
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from vision.offline import import_openvino, import_ultralytics
from vision.quantise import calibrate
from vision.synthetic.scenes import Scenes
from weights import ROUND_PARTS


def load(weights: Path) -> Any:
    """The torch model in a .pt file, with its score for round parts if it has one.

    Such a file is a pickle, and runs code when it is loaded.
    """
    if not weights.is_file():  # ultralytics would try to download it
        raise ValueError(f"{weights}: there is no such weights file")
    import_ultralytics()
    from ultralytics.nn.tasks import load_checkpoint

    try:
        model, stored = load_checkpoint(weights.resolve())
    except Exception as error:  # unpickling can raise anything
        raise ValueError(f"{weights}: not an ultralytics model") from error
    head = model.model[-1]
    keypoints, classes = list(getattr(head, "kpt_shape", [0])), getattr(head, "nc", 0)
    if keypoints != [4, 3] or classes != 1:
        raise ValueError(
            f"{weights}: not a pose model with one class and 4 keypoints of (u, v, visibility): "
            f"it has {classes} classes and keypoints of shape {keypoints}"
        )
    return with_classes(model, 2, stored[ROUND_PARTS]) if ROUND_PARTS in stored else model


def with_classes(model: Any, count: int, weights: Mapping[str, Any] = {}) -> Any:
    """A copy of the model with this many classes. `weights` replace its own, as a class that it lacks needs."""
    from ultralytics.nn.tasks import PoseModel

    other, state = (
        PoseModel(model.yaml, nc=count, data_kpt_shape=(4, 3), verbose=False),
        model.state_dict() | dict(weights),
    )
    other.load_state_dict(
        {name: state[name][: len(own)] if own.ndim else state[name] for name, own in other.state_dict().items()}
    )
    other.names, other.task = dict(enumerate(["cap", "round part"][:count])), "pose"
    return other.eval()


def save(model: Any, weights: Path) -> None:
    """Write `weights`, a .pt that ultralytics opens, and its .xml and .bin beside it."""
    version = import_ultralytics().__version__
    import torch

    model, stored = copy.deepcopy(model).to("cpu", memory_format=torch.contiguous_format), {}
    if model.model[-1].nc > 1:  # ultralytics is given caps alone, and the last layers of both classes lie beside them
        whole, model = model.state_dict(), with_classes(model, 1)
        stored[ROUND_PARTS] = {
            name: whole[name] for name, own in model.state_dict().items() if own.shape != whole[name].shape
        }
    model.half()
    model.args, model.criterion, model.pt_path = {}, None, None  # the last would give away a path on this computer
    torch.save({"model": model, "train_args": {"task": "pose", "imgsz": 448}, "version": version} | stored, weights)
    with TemporaryDirectory() as folder:
        exported = export(weights, Path(folder))
    scenes = Scenes(np.random.default_rng(0), [], stock=24)
    calibrate(exported, [scenes.picture(128, width).image for width in np.geomspace(14, 100, 32)])
    import_openvino().save_model(exported, weights.with_suffix(".xml"), compress_to_fp16=True)


def export(weights: Path, scratch: Path) -> Any:
    """An OpenVINO model for images of any size. It goes by way of ONNX, as OpenVINO's own converter reports home."""
    model = load(weights)
    model.pt_path = str(scratch / "model.pt")  # the exporter writes beside this
    options = {"format": "onnx", "dynamic": True, "simplify": False, "imgsz": 96, "device": "cpu"}
    from ultralytics.engine.exporter import Exporter

    exported = import_openvino().Core().read_model(Path(Exporter(overrides=options)(model=model)).read_bytes())
    if model.model[-1].nc > 1:
        exported.set_rt_info("yes", ROUND_PARTS)
    return exported
