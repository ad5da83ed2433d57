"""`capgrasp label`: a data set from the user's own photos and videos."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import BAD_INPUT, FAILED, JsonFlag, emit, leave, reading_input, tell
from app.cli.detect import MediaPaths, Weights, silence_decoders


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
    clips, unreadable = {}, 0
    for file in files:
        try:
            clips[file] = label_clip(read_frames(file), detector, confidence)
            tell(f"{file}: frames labelled: {len(clips[file])}")
        except ValueError as error:
            tell(f"capgrasp: {error}")
            unreadable += 1
    if not clips:
        raise typer.Exit(BAD_INPUT)
    if not any(clips.values()):
        leave("no frame could be labelled with confidence: lower --confidence, or start from a clearer view", FAILED)
    with reading_input():
        counts = write_dataset(output, clips, every, read_frames)
    if json:
        emit({"dataset": str(output), "labels": "model-labelled", **counts})
    else:
        typer.echo(f"{output}: {counts['train']} model-labelled pictures to train on, and {counts['val']} held out.")
        typer.echo("Look through its contact sheets, and delete any picture with a wrong or a missing box.")
    if unreadable:
        raise typer.Exit(FAILED)
