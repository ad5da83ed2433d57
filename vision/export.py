"""Between a torch model, ultralytics' .pt file and the OpenVINO copy that the app runs."""

import copy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from vision.offline import import_openvino, import_ultralytics
from vision.quantise import calibrate
from vision.synthetic.scenes import Scenes


def load(weights: Path) -> Any:
    """The torch model in a .pt file. Such a file is a pickle, and runs code when it is loaded."""
    if not weights.is_file():  # ultralytics would try to download it
        raise ValueError(f"{weights}: there is no such weights file")
    import_ultralytics()
    from ultralytics.nn.tasks import load_checkpoint

    try:
        model = load_checkpoint(weights.resolve())[0]
    except Exception as error:  # unpickling can raise anything
        raise ValueError(f"{weights}: not an ultralytics model") from error
    head = model.model[-1]
    keypoints, classes = list(getattr(head, "kpt_shape", [0])), getattr(head, "nc", 0)
    if keypoints != [4, 3] or classes != 1:
        raise ValueError(
            f"{weights}: not a pose model with one class and 4 keypoints of (u, v, visibility): "
            f"it has {classes} classes and keypoints of shape {keypoints}"
        )
    return model


def save(model: Any, weights: Path) -> None:
    """Write `weights`, a .pt that ultralytics opens, and its .xml and .bin beside it."""
    version = import_ultralytics().__version__
    import torch

    model = copy.deepcopy(model).to("cpu", memory_format=torch.contiguous_format).half()
    model.args, model.criterion, model.pt_path = {}, None, None  # the last would give away a path on this computer
    torch.save({"model": model, "train_args": {"task": "pose", "imgsz": 448}, "version": version}, weights)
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

    return import_openvino().Core().read_model(Path(Exporter(overrides=options)(model=model)).read_bytes())
