"""`capgrasp label`: a data set from the user's own photos and videos."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.console import BAD_INPUT, FAILED, JsonFlag, emit, leave, reading_input, tell
from app.cli.detect import MediaPaths, Weights, silence_decoders

if TYPE_CHECKING:
    from vision.frame import Frame


def label(
    paths: MediaPaths,
    output: Annotated[Path, typer.Option(help="A new folder for the data set.")],
    confidence: Annotated[float, typer.Option(help="Follow what is somewhere found with this confidence.")] = 0.5,
    every: Annotated[int, typer.Option(min=1, help="Keep one in this many of a video's frames.")] = 5,
    weights: Weights = None,
    json: JsonFlag = False,
) -> None:
    """Make a model-labelled data set, in ultralytics' pose format, from photos, videos or recordings."""
    silence_decoders()
    from app.sources import read_frames, source_files
    from vision.detector import CANDIDATE_CONFIDENCE, Detector
    from vision.media import make_empty_folder
    from vision.training.data.collect import write_dataset
    from vision.training.data.labelling import label_clip

    with reading_input():
        if not CANDIDATE_CONFIDENCE <= confidence <= 1:
            raise ValueError(f"confidence must be from {CANDIDATE_CONFIDENCE} to 1, not {confidence}")
        files = source_files(paths)
        detector = Detector(weights, CANDIDATE_CONFIDENCE)
        make_empty_folder(output)
    clips, unsure, faults = {}, {}, list[ValueError]()
    for file in files:
        frames = _until_fault(read_frames(file), faults)
        if (first := next(frames, None)) is None:
            continue
        clips[file] = label_clip(chain([first], frames), detector, confidence)
        if clips[file]:
            tell(f"{file}: frames labelled: {len(clips[file])}")
        else:
            unsure[file] = {first.number: [cap for cap in detector.detect(first.image) if cap.confidence >= confidence]}
            tell(f"{file}: no cap was found, or one may have been missed. A picture of it goes to unsure/")
    if not clips:
        raise typer.Exit(BAD_INPUT)
    with reading_input():
        counts = write_dataset(output, clips, every, read_frames, unsure)
    if json:
        emit({"dataset": str(output), "labels": "model-labelled", **counts})
    else:
        _report(output, counts)
    if not any(clips.values()):
        leave("no frame could be labelled with confidence: add the boxes yourself, or lower --confidence", FAILED)
    if faults:
        raise typer.Exit(FAILED)


def _until_fault(frames: Iterator[Frame], faults: list[ValueError]) -> Iterator[Frame]:
    """A damaged file is named, and gives the frames that can be read."""
    try:
        yield from frames
    except ValueError as error:
        tell(f"capgrasp: {error}")
        faults.append(error)


def _report(output: Path, counts: dict[str, int]) -> None:
    folder = typer.format_filename(output)
    typer.echo(f"{folder}: {counts['train']} model-labelled pictures to train on, and {counts['val']} held out.")
    if counts["unsure"]:
        typer.echo(f"{counts['unsure']} more are in unsure/, and are not trained on until they have been checked.")
    typer.echo("Look through its contact sheets, and correct or delete any picture with a wrong or a missing box.")
