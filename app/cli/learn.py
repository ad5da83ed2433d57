"""`capgrasp learn`: a parts file from a few labelled photos."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import JsonFlag, emit, reading_input, tell
from app.cli.detect import Weights, silence_decoders

_MOST_PHOTOS = 200


def learn(
    folder: Annotated[Path, typer.Argument(help="Holds images/, labels/ with YOLO boxes, and perhaps a data.yaml.")],
    output: Annotated[Path, typer.Option(metavar="FILE", help="The parts file to write.")],
    weights: Weights = None,
    json: JsonFlag = False,
) -> None:
    """Learn your parts from a few labelled photos, in seconds. What has no box is not a part."""
    silence_decoders()
    from app.cells.files import write_whole
    from vision.detector import Detector
    from vision.label_sets.reading import read_label_set
    from vision.learning import examples_in
    from vision.parts.examples import Parts
    from vision.parts.file import parts_as_text

    with reading_input():
        _check_can_be_replaced(output)
        label_set = read_label_set(folder)
        tell("\n".join(label_set.notes))
        if len(label_set.pictures) > _MOST_PHOTOS:
            raise ValueError(f"{folder}: over {_MOST_PHOTOS} photos. Keep fewer, or use `capgrasp train detector`.")
        if not any(picture.labels for picture in label_set.pictures):
            raise ValueError(f"{folder}: no photo has a box, so there is no part to learn")
        detector, examples = Detector(weights), []
        for picture in label_set.pictures:
            examples += examples_in(picture.image, picture.labels, detector.propose(picture.image), detector)
        parts = Parts(tuple(examples))
        output.parent.mkdir(parents=True, exist_ok=True)
        write_whole(output, parts_as_text(parts), backup=True)
    counts = Counter(example.name for example in examples)
    if json:
        emit({"parts": str(output), "classes": {name: counts[name] for name in parts.names}, "others": counts[None]})
    else:
        shown = ", ".join(f"{counts[name]} of {name}" for name in parts.names)
        typer.echo(f"Learned from {shown}, and {counts[None]} other things. Use it with --parts {output}")


def _check_can_be_replaced(output: Path) -> None:
    from vision.parts.file import read_parts

    if output.is_dir():
        raise ValueError(f"{output} is a folder. Name a file, such as {output / 'parts.json'}.")
    if output.exists() and output.stat().st_size:
        try:
            read_parts(output)
        except ValueError:
            raise ValueError(
                f"{output} exists and is no parts file, so it is left as it is. Give another name."
            ) from None
