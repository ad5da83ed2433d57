"""Time and memory, beside ultralytics on the same weights and the same video."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from mmap import PAGESIZE
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np

from app.bench.detector.renders import tabletop
from vision.detector import Detector
from vision.frame import Frame
from vision.media import write_photo
from vision.network import SHIPPED
from vision.offline import import_openvino, import_ultralytics
from vision.tracker import Tracker
from vision.video import read_video

ROUND = 20
"""The contenders take turns of this many frames, so that all meet the same load on the machine."""
CAPGRASP = [sys.executable, "-c", "from app.cli import main; main()"]


def write_video(path: Path, frames: int, seed: int) -> None:
    """640x480, with five caps that sway by up to 8 px a frame."""
    scene, _ = tabletop(np.random.default_rng(seed))
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 30, (640, 480))
    for number in range(frames):
        shift = np.array([[1, 0, 40 * np.sin(number / 5)], [0, 1, 30 * np.sin(number / 8)]])
        video.write(cv2.warpAffine(scene, shift, (640, 480), borderMode=cv2.BORDER_REPLICATE))
    video.release()


def measure_speed(rounds: int, seed: int) -> dict[str, float]:
    """Median milliseconds from asking the video for a frame to having its keypoints."""
    yolo = import_ultralytics().YOLO
    with TemporaryDirectory() as name:
        video, detector = Path(name) / "sway.mp4", Detector()
        write_video(video, ROUND * (rounds + 1), seed)
        tracker = Tracker(detector)
        tracker.lock(detector.detect(next(read_video(video)).image)[0], 0.0)
        plain, exported = yolo(SHIPPED.with_suffix(".pt")), yolo(_fastest_export(Path(name)), task="pose")
        contenders: dict[str, Callable[[Frame], Any]] = {
            "predict": lambda frame: plain.predict(frame.image, imgsz=640, device="cpu", verbose=False),
            "export": lambda frame: exported.predict(frame.image, imgsz=(480, 640), device="cpu", verbose=False),
            "whole_frame": lambda frame: detector.detect(frame.image),
            "locked": tracker.follow,
        }
        streams = {key: read_video(video) for key in contenders}
        times: dict[str, list[np.ndarray]] = {key: [] for key in contenders}
        for _ in range(rounds + 1):
            for key, run in contenders.items():
                for _ in range(ROUND):
                    started = _clocks()
                    if not run(next(streams[key])):
                        raise RuntimeError(f"{key} found no cap, so its time would mean nothing")
                    times[key].append(_clocks() - started)
    figures: dict[str, float] = {}
    for index, clock in enumerate(("", "cpu_")):
        ms = {key: 1000 * float(np.median(each[ROUND:], axis=0)[index]) for key, each in times.items()}
        figures |= {f"{clock}{key}_ms": value for key, value in ms.items()}
        for ours, theirs in (("locked", "predict"), ("locked", "export"), ("whole_frame", "predict")):
            figures[f"{clock}{ours}_vs_{theirs}"] = ms[theirs] / ms[ours]
    return figures


def _clocks() -> np.ndarray:
    """The wall clock, and the processor time of our threads and finished children, which other load alters less."""
    spent = os.times()
    return np.array([time.perf_counter(), time.process_time() + spent.children_user + spent.children_system])


def measure_start(runs: int, seed: int) -> dict[str, float]:
    """Median seconds of a whole `capgrasp detect` process on one photo."""
    scene, _ = tabletop(np.random.default_rng(seed))
    figures = {}
    with TemporaryDirectory() as name:
        for key, size in (("vga_s", (640, 480)), ("48_megapixels_s", (8000, 6000))):
            photo, times = Path(name) / f"{key}.jpg", []
            write_photo(photo, cv2.resize(scene, size))
            for _ in range(runs):
                started = _clocks()
                subprocess.run([*CAPGRASP, "detect", str(photo)], check=True, capture_output=True)
                times.append(_clocks() - started)
            figures[key], figures[f"cpu_{key}"] = np.median(times, axis=0).tolist()
    return figures


def measure_memory(frames: int, seed: int) -> dict[str, float]:
    """The resident size of `capgrasp detect` a tenth of the way through a video, and near its end. Linux only."""
    marks = {frames // 10: "early_mb", frames * 9 // 10: "late_mb"}
    figures = {"frames": float(frames)}
    with TemporaryDirectory() as name:
        video = Path(name) / "long.mp4"
        write_video(video, frames, seed)
        with subprocess.Popen([*CAPGRASP, "detect", str(video), "--json"], stdout=subprocess.PIPE) as process:
            for line in process.stdout or ():
                if mark := marks.get(json.loads(line)["frame"]):
                    figures[mark] = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * PAGESIZE / 1e6
    return figures


def _fastest_export(scratch: Path) -> Path:
    """ultralytics' OpenVINO export for 640x480, made through ONNX because OpenVINO's converter reports home."""
    weights, folder = scratch / "model.pt", scratch / "model_openvino_model"
    weights.write_bytes(SHIPPED.with_suffix(".pt").read_bytes())
    onnx = import_ultralytics().YOLO(weights).export(format="onnx", imgsz=(480, 640), simplify=False, device="cpu")
    openvino = import_openvino()
    openvino.save_model(openvino.Core().read_model(onnx), folder / "model.xml")
    about = {"task": "pose", "stride": 32, "batch": 1, "imgsz": [480, 640], "names": {0: "cap"}, "kpt_shape": [4, 3]}
    (folder / "metadata.yaml").write_text(json.dumps(about))
    return folder
