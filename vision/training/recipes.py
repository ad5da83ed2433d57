"""The two ways in which a detector is made: fine-tuned on a user's pictures, or from nothing as the shipped one was."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from vision.dataset import Picture
from vision.export import load, save
from vision.label_sets.reading import read_pictures
from vision.media import media_files, read_photo
from vision.synthetic.cut_outs import CutOuts
from vision.synthetic.scenes import Scenes, Source
from vision.training.fitting.detector import Schedule, fit, new_model, steps_done
from vision.training.fitting.mining import mistakes
from vision.training.fitting.rim import fit_rim

MODEL, RIM_MODEL, CHECKPOINT = "cap-pose.pt", "cap-pose.rim.onnx", "checkpoint.pt"


@dataclass(frozen=True)
class RealPhotos:
    caps: list[Picture]
    negatives: list[Picture]
    backgrounds: list[np.ndarray]

    @classmethod
    def read(cls, folder: Path) -> RealPhotos:
        negatives, backgrounds = (media_files([folder / name]) for name in ("negatives", "backgrounds"))
        # Without a sense of size, a jar's lid is an upturned cap. As negatives, they cost real caps their confidence.
        negatives = [path for path in negatives if "jarlid" not in path.name]
        return cls(
            read_pictures(folder / "caps"),
            [Picture(read_photo(path), []) for path in negatives],
            [read_photo(path) for path in backgrounds],
        )


def prepare(output: Path) -> bool:
    """Make the folder for a run, unless it holds a finished model. Says whether it holds a run to resume."""
    if any((output / MODEL).with_suffix(suffix).exists() for suffix in (".pt", ".xml", ".bin")):
        raise ValueError(f"{output} already holds a model, which is never overwritten: name another folder")
    output.mkdir(parents=True, exist_ok=True)
    return (output / CHECKPOINT).exists()


def fine_tune(weights: Path, pictures: Sequence[Picture], output: Path, steps: int) -> Iterator[int]:
    """Yields the steps done. Drawn scenes stay in the mix, so that the model keeps knowing what is not a cap."""
    model, rng = load(weights), _generator(output)
    scenes = Scenes(rng, [Source(pictures, 0.35)], stock=min(steps, 200))
    yield from fit(model, scenes, Schedule(steps, rate=0.003, warm_up=10), output / CHECKPOINT, rng)
    _finish(model, output)


def rebuild(
    photos: RealPhotos, simulated: Sequence[Picture], output: Path, steps: int, start: Path | None = None
) -> Iterator[int]:
    """From nothing, or on from the .pt in `start`, more gently and dwelling on that model's mistakes."""
    rng = _generator(output)
    sources = [Source(photos.caps, 0.02, recolour=True), Source(photos.negatives, 0.04), Source(simulated, 0.16)]
    model, schedule = new_model(seed=0), Schedule(steps, warm_up=200, batch_multiple=6)
    if start is not None:
        model, schedule = load(start), Schedule(steps, rate=0.006, warm_up=20)
        sources += [Source(mistakes(simulated, start), 0.08), Source(mistakes(photos.negatives, start), 0.02, True)]
    yield from fit(model, Scenes(rng, sources, photos.backgrounds, min(steps, 300)), schedule, output / CHECKPOINT, rng)
    _finish(model, output)


def rebuild_rim(photos: RealPhotos, output: Path, steps: int) -> Iterator[int]:
    if (output / RIM_MODEL).exists():  # from before an interruption
        return
    rng = np.random.default_rng(0)
    yield from fit_rim(Scenes(rng, [], photos.backgrounds, min(steps, 300)), Schedule(steps), output / RIM_MODEL, rng)


def rebuild_appearance(photos: RealPhotos, simulated: Sequence[Picture], output: Path, steps: int) -> Iterator[int]:
    from vision.training.fitting.appearance import fit_appearance  # only this needs timm

    rng, with_caps = np.random.default_rng(0), [picture for picture in simulated if picture.labels]
    sources = [Source(photos.caps, 0.02, recolour=True), Source(photos.negatives, 0.03), Source(with_caps, 0.1)]
    yield from fit_appearance(CutOuts(rng, sources, photos.backgrounds), steps, output, rng)


def _generator(output: Path) -> np.random.Generator:
    """Seeded by the step, so that a resumed run does not draw its first scenes again."""
    return np.random.default_rng(steps_done(output / CHECKPOINT))


def _finish(model: object, output: Path) -> None:
    save(model, output / MODEL)
    (output / CHECKPOINT).unlink()
