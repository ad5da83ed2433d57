"""`capgrasp detect`: caps in photos, videos and recordings."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.console import BAD_INPUT, FAILED, JsonFlag, emit, reading_input, tell

if TYPE_CHECKING:
    from vision.cap import Cap
    from vision.detector import Detector
    from vision.frame import Frame

RELOCK_AFTER_S = 2.0

MediaPaths = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Photos, videos, recordings or folders.")]
Weights = Annotated[Path | None, typer.Option(help="Your own model: a .pt, an .onnx or an OpenVINO .xml.")]


def detect(
    paths: MediaPaths,
    confidence: Annotated[float | None, typer.Option(help="The least to report, from 0 to 1.  [default: 0.5]")] = None,
    track: Annotated[bool, typer.Option("--track", help="Lock onto one cap in each video, as a pick does.")] = False,
    weights: Weights = None,
    parts: Annotated[Path | None, typer.Option(metavar="FILE", help="Find the parts that `learn` has learned.")] = None,
    annotate: Annotated[Path | None, typer.Option(help="A new folder for pictures with the caps drawn in.")] = None,
    json: JsonFlag = False,
) -> None:
    """Find caps in photos, videos and recordings."""
    silence_decoders()
    from app.sources import is_clip, measuring, read_frames, source_files
    from vision.detector import DEFAULT_CONFIDENCE, Detector
    from vision.media import make_empty_folder, write_photo
    from vision.overlay import annotated
    from vision.parts.file import read_parts

    with reading_input():
        files = source_files(paths)
        detector = Detector(weights, DEFAULT_CONFIDENCE if confidence is None else confidence)
        detector.know(read_parts(parts) if parts else None)
        if annotate:
            make_empty_folder(annotate)
    unreadable = 0
    for index, file in enumerate(files):
        frames = read_frames(file)
        sightings = _locked(detector, frames) if track else ((f, detector.detect(f.image), {}) for f in frames)
        try:
            with measuring(file) as measure:
                for frame, caps, more in sightings:
                    if json:
                        fields = [_fields(cap, measure(frame, cap)) for cap in caps]
                        emit({"source": str(file), "frame": frame.number, "caps": fields, **more})
                    else:
                        place = typer.format_filename(file) + (f" frame {frame.number}" if is_clip(file) else "")
                        typer.echo(f"{place}: {_in_words(caps)}")
                    if annotate:  # numbered, as two folders may hold the same name
                        name = f"{index + 1:03}-{file.stem}{f'-{frame.number:06}' if is_clip(file) else ''}.jpg"
                        with reading_input():
                            write_photo(annotate / name, annotated(frame.image, caps))
        except ValueError as error:
            tell(f"capgrasp: {error}")
            unreadable += 1
    if unreadable:
        raise typer.Exit(BAD_INPUT if unreadable == len(files) else FAILED)


def silence_decoders() -> None:
    """Call before OpenCV is imported. It would add its own lines to our one about a bad file."""
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")


def _locked(detector: Detector, frames: Iterator[Frame]) -> Iterator[tuple[Frame, list[Cap], dict[str, int]]]:
    """Only the locked cap. A cap that stays lost is given up, and `lock` counts how many have been chosen."""
    from vision.tracker import Tracker

    tracker, locks, seen_at = Tracker(detector), 0, -float("inf")
    for frame in frames:
        if frame.captured_at - seen_at <= RELOCK_AFTER_S:
            cap = tracker.follow(frame)
        elif cap := next((cap for cap in detector.detect(frame.image) if cap.upright), None):
            tracker.lock(cap, frame.captured_at)
            locks += 1
        if cap:
            seen_at = frame.captured_at
        yield frame, [cap] if cap else [], {"lock": locks}


def _fields(cap: Cap, diameter: float | None) -> dict[str, Any]:
    return {
        "confidence": round(cap.confidence, 4),
        "upright": cap.upright,
        "box": cap.box.round(2).tolist(),
        "keypoints": cap.keypoints.round(3).tolist(),
        "noise_px": round(cap.noise_px, 3),
        "refined": cap.refined,
        "class": cap.name,
        "colour": cap.traits.colour,
        "open_side_up": cap.traits.open_side_up,
        "diameter_mm": diameter and round(1e3 * diameter, 1),
    }


def _in_words(caps: list[Cap]) -> str:
    lines = [
        f"\n  {cap.confidence:.2f} at ({cap.centre[0]:.1f}, {cap.centre[1]:.1f}), {2 * cap.radius_px:.0f} px wide"
        + f": {cap.name or 'class unknown'}, {cap.traits}"
        + ("" if cap.upright else ", on edge or bent")
        for cap in caps
    ]
    return f"{len(caps) or 'no'} cap{'' if len(caps) == 1 else 's'}{''.join(lines)}"
