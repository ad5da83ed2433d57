"""Writes labelled clips as a data set, with some of them held out."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from vision.cap import Cap
from vision.dataset import Label, Picture
from vision.frame import Frame
from vision.label_sets.description import Split
from vision.label_sets.layout import MAX_PICTURES
from vision.label_sets.writing import write_picture
from vision.training.data.contact_sheet import thumbnail, write_contact_sheets
from vision.training.data.split import HOLD_OUT_ONE_IN

DESCRIPTION = """\
# Model-labelled by `capgrasp label`. No person placed these labels: check them on the contact sheets.
capgrasp_format: 1
labels: model-labelled  # delete this line once every picture is corrected, and training will give a score
train: train/images
val: val/images
unsure: unsure/images  # these may lack boxes, so they are trained on only once they are checked
names: {0: cap}
kpt_shape: [4, 3]  # left, top, right and bottom of the top rim; not visible on a cap that is on edge or bent
flip_idx: [2, 1, 0, 3]
"""


def write_dataset(
    folder: Path,
    clips: Mapping[Path, Mapping[int, list[Cap]]],
    every: int,
    read_frames: Callable[[Path], Iterable[Frame]],
    unsure: Mapping[Path, Mapping[int, list[Cap]]] | None = None,
) -> dict[str, int]:
    """Keep one in `every` of each clip's labelled frames. Returns how many pictures went to each split.

    `unsure` holds frames, likewise by clip and number, that may show more caps than were found.
    """
    chosen = {path: sorted(labels)[::every] for path, labels in clips.items() if labels}
    plan = {path: _splits(numbers, index, len(chosen)) for index, (path, numbers) in enumerate(chosen.items())}
    plan |= {path: dict.fromkeys(labels, Split.UNSURE) for path, labels in (unsure or {}).items()}
    total = sum(map(len, plan.values()))
    if total > MAX_PICTURES:
        raise ValueError(
            f"that makes {total} pictures, and a data set holds at most {MAX_PICTURES}: "
            "raise --every, or name fewer files"
        )
    found = {**clips, **(unsure or {})}
    counts, tiles = {str(split): 0 for split in (Split.TRAIN, Split.VAL, Split.UNSURE)}, []
    for index, (path, splits) in enumerate(plan.items()):
        last = max(splits)
        for frame in read_frames(path):
            if split := splits.get(frame.number):
                name, caps = f"{index + 1:03}-{frame.number:06}-{path.stem}", found[path][frame.number]
                labels = [Label(cap.box, cap.upright, cap.keypoints if cap.upright else None) for cap in caps]
                write_picture(folder / split, name, Picture(frame.image, labels))
                tiles.append(thumbnail(frame.image, caps, f"{split}/images/{name}"))
                counts[split] += 1
            if frame.number == last:
                break
    for part in counts:
        (folder / part / "images").mkdir(parents=True, exist_ok=True)
    write_contact_sheets(folder, tiles)
    (folder / "data.yaml").write_text(DESCRIPTION)
    return counts


def _splits(numbers: list[int], index: int, clips: int) -> dict[int, Split]:
    """Neighbouring frames are nearly the same picture, so whole clips are held out. A lone clip gives its end."""
    held = numbers if (clips - 1 - index) % HOLD_OUT_ONE_IN == 0 else []
    if clips == 1:
        held = numbers[max(1, len(numbers) * (HOLD_OUT_ONE_IN - 1) // HOLD_OUT_ONE_IN) :]
    return dict.fromkeys(numbers, Split.TRAIN) | dict.fromkeys(held, Split.VAL)
