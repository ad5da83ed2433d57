"""What `label` and `train` gain on a look that the shipped model misses, scored against true labels."""

from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from numpy.random import Generator

from app.bench.detector.renders import CutOut, cast_cap, expose, lay, table
from vision.dataset import Label, Picture
from vision.detector import CANDIDATE_CONFIDENCE, DEFAULT_CONFIDENCE, Detector
from vision.network import SHIPPED
from vision.training.data.collect import write_dataset
from vision.training.data.labelling import label_clip
from vision.training.data.split import read_split
from vision.training.score import score_weights
from vision.video import read_video

CLIPS, FRAMES, TEST_PICTURES = 20, 30, 100
DRAWN_PX = 64


def spout_cap(rng: Generator) -> CutOut:
    """A grey cap with a dark spout in its middle, which the shipped model takes for a washer or an open bottle."""
    cap = cast_cap(rng, DRAWN_PX, colour=np.full(3, rng.uniform(150, 230)))
    centre = cap.keypoints.mean(axis=0).tolist()
    cv2.ellipse(cap.colour, (centre, (0.45 * np.ptp(cap.keypoints, axis=0)).tolist(), 0), (25, 25, 25), cv2.FILLED)
    return cap


def measure_tuning(steps: int, seed: int) -> dict[str, float]:
    from vision.training import recipes

    rng, detector = np.random.default_rng(seed), Detector(confidence=CANDIDATE_CONFIDENCE)
    with TemporaryDirectory() as name:
        folder = Path(name)
        videos = [_encoder(rng, folder / f"{clip}.mp4") for clip in range(CLIPS)]
        clips = {video: label_clip(read_video(video), detector, DEFAULT_CONFIDENCE) for video in videos}
        counts = write_dataset(folder, clips, 2, read_video)
        for _ in recipes.fine_tune(SHIPPED.with_suffix(".pt"), read_split(folder).train, folder, steps):
            pass
        unseen = [_picture(rng) for _ in range(TEST_PICTURES)]
        before, after = score_weights(None, unseen), score_weights((folder / recipes.MODEL).with_suffix(".xml"), unseen)
    return {
        "model_labelled_pictures": counts["train"],
        "recall_before": before.recall,
        "recall_after": after.recall,
        "false_before": before.false_caps,
        "false_after": after.false_caps,
    }


def _encoder(rng: Generator, path: Path) -> Path:
    """One cap, approached."""
    surface, cap = table(rng, 320, 240), spout_cap(rng)
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 30, (320, 240))
    for centre, scale in zip(
        np.linspace(rng.uniform(60, 180, 2), (160, 120), FRAMES), np.linspace(0.5, 1.4, FRAMES), strict=True
    ):
        image = surface.copy()
        lay(image, cap, centre, scale)
        video.write(expose(rng, image))
    video.release()
    return path


def _picture(rng: Generator) -> Picture:
    image = table(rng, 320, 240)
    keypoints = lay(image, spout_cap(rng), rng.uniform(70, 170, 2), rng.uniform(0.5, 1.4))
    return Picture(expose(rng, image), [Label(np.r_[keypoints.min(axis=0), keypoints.max(axis=0)])])
