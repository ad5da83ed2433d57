"""Writes labelled clips as a data set, with some of them held out."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from vision.cap import Cap
from vision.dataset import MAX_PICTURES, Label, Picture, write_picture
from vision.frame import Frame
from vision.training.data.contact_sheet import thumbnail, write_contact_sheets

HOLD_OUT_ONE_IN = 5
DESCRIPTION = """\
# Model-labelled by `capgrasp label`. No person placed these labels: check them on the contact sheets.
capgrasp_format: 1
labels: model-labelled
train: train/images
val: val/images
names: {0: cap}
kpt_shape: [4, 3]  # left, top, right and bottom of the top rim; not visible on a cap that is on edge or bent
flip_idx: [2, 1, 0, 3]
"""


def write_dataset(
    folder: Path,
    clips: Mapping[Path, Mapping[int, list[Cap]]],
    every: int,
    read_frames: Callable[[Path], Iterable[Frame]],
) -> dict[str, int]:
    """Keep one in `every` of each clip's labelled frames. Returns how many pictures went to `train` and to `val`."""
    chosen = {path: sorted(labels)[::every] for path, labels in clips.items() if labels}
    total = sum(map(len, chosen.values()))
    if total > MAX_PICTURES:
        raise ValueError(f"that makes {total} pictures, and a data set holds at most {MAX_PICTURES}: raise --every")
    counts, tiles = {"train": 0, "val": 0}, []
    for index, (path, numbers) in enumerate(chosen.items()):
        # Neighbouring frames are nearly the same picture, so whole clips are held out. A lone clip gives its end.
        held = numbers if (len(chosen) - 1 - index) % HOLD_OUT_ONE_IN == 0 else []
        if len(chosen) == 1:
            held = numbers[max(1, len(numbers) * (HOLD_OUT_ONE_IN - 1) // HOLD_OUT_ONE_IN) :]
        for frame in read_frames(path):
            if frame.number in numbers:
                part, caps = "val" if frame.number in held else "train", clips[path][frame.number]
                name = f"{index + 1:03}-{frame.number:06}-{path.stem}"
                labels = [Label(cap.box, cap.upright, cap.keypoints if cap.upright else None) for cap in caps]
                write_picture(folder / part, name, Picture(frame.image, labels))
                tiles.append(thumbnail(frame.image, caps, f"{part}/images/{name}"))
                counts[part] += 1
            if frame.number == numbers[-1]:
                break
    write_contact_sheets(folder, tiles)
    (folder / "data.yaml").write_text(DESCRIPTION)
    return counts
