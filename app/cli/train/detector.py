"""`capgrasp train detector`, and the rebuilding of the shipped networks that see."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from multiprocessing import get_context
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.console import JsonFlag, emit, reading_input, tell

if TYPE_CHECKING:
    from vision.dataset import Picture

_FRAMES_A_PROCESS = 500

Output = Annotated[Path, typer.Option(help="The folder for the new model. Name it again to resume.")]
Steps = Annotated[int, typer.Option(min=1, help="Batches to train on.")]
Photos = Annotated[Path, typer.Option(help="Real photos: caps/images, caps/labels, negatives and backgrounds.")]
Frames = Annotated[int, typer.Option(min=1, max=20000, help="Frames of the simulated cell to mix in.")]


def detector(
    dataset: Annotated[Path, typer.Argument(help="A data set in a YOLO format: its folder or its data.yaml.")],
    output: Output = Path("runs/detector"),
    steps: Steps = 400,
    weights: Annotated[Path | None, typer.Option(help="A .pt to start from, in place of the shipped one.")] = None,
    cap_class: Annotated[list[str] | None, typer.Option(help="A class that is a cap. It may be repeated.")] = None,
    json: JsonFlag = False,
) -> None:
    """Fine-tune the detector on your own caps, and score it before and after on the held-out clips."""
    from vision.detector import DEFAULT_CONFIDENCE
    from vision.network import SHIPPED
    from vision.training.data.split import read_split
    from vision.training.score import score_weights

    with reading_input():
        if weights and weights.suffix.lower() != ".pt":
            raise ValueError(f"{weights}: only a .pt can be trained further")
        split = read_split(dataset, cap_class or ())
        pictures, held_out = split.train, split.scored
        tell("\n".join(split.notes))
        from vision.training import recipes

        before = score_weights(weights, held_out) if held_out else None
        if recipes.prepare(output):
            tell(f"Resuming the run in {output}")
        _show("Fine-tuning", recipes.fine_tune(weights or SHIPPED.with_suffix(".pt"), pictures, output, steps), steps)
    model = (output / recipes.MODEL).with_suffix(".xml")
    after = score_weights(model, held_out) if held_out else None
    if json:
        emit({"weights": str(model), "before": before and asdict(before), "after": after and asdict(after)})
        return
    if before and after:
        typer.echo(f"On {after.pictures} held-out pictures with {after.caps} caps, at confidence {DEFAULT_CONFIDENCE}:")
        for name, score in (("before", before), ("after", after)):
            typer.echo(f"  {name:6}  AP50 {score.ap50:.3f}  recall {score.recall:.1%}  false caps {score.false_caps}")
    typer.echo(f"Use it with --weights {model}")


def shipped_detector(
    photos: Photos,
    output: Output = Path("runs/shipped-detector"),
    steps: Steps = 11000,
    rim_steps: Steps = 5000,
    frames: Frames = 3600,
    weights: Annotated[Path | None, typer.Option(help="A .pt to train on from. No rim network is made.")] = None,
) -> None:
    """Rebuild the shipped detector and its rim network from nothing. It is meant for a GPU."""
    from vision.export import load

    with reading_input():
        from vision.training import recipes

        real = recipes.RealPhotos.read(photos)
        if weights is not None:
            load(weights)  # a wrong file is refused before the rendering
        if recipes.prepare(output):
            tell(f"Resuming the run in {output}")
        tell(f"Rendering {frames} frames of the simulated cell")
        simulated = _simulated_frames(frames)
        if weights is None:
            _show("Rim network", recipes.rebuild_rim(real, output, rim_steps), rim_steps)
        _show("Detector", recipes.rebuild(real, simulated, output, steps, weights), steps)
    typer.echo(f"The model is in {output}. Copy its cap-pose.* files into weights/ to ship it.")


def shipped_appearance(
    photos: Photos,
    output: Annotated[Path, typer.Option(help="The folder for the new model.")] = Path("runs/shipped-appearance"),
    steps: Steps = 3000,
    frames: Frames = 3600,
) -> None:
    """Rebuild the shipped appearance network. It fetches a pretrained MobileNetV3 from the Hugging Face hub."""
    with reading_input():
        from vision.appearance import SHIPPED
        from vision.training import recipes

        real, model = recipes.RealPhotos.read(photos), output / SHIPPED.name
        if model.exists():
            raise ValueError(f"{output} already holds a model, which is never overwritten: name another folder")
        output.mkdir(parents=True, exist_ok=True)
        tell(f"Rendering {frames} frames of the simulated cell")
        _show("Appearance", recipes.rebuild_appearance(real, _simulated_frames(frames), model, steps), steps)
    typer.echo(f"The model is in {output}. Copy its appearance.* files into weights/ to ship it.")


def _simulated_frames(count: int) -> list[Picture]:
    """Rendered by other processes, since torch crashes in one that has made an OpenGL context."""
    firsts = range(0, count, _FRAMES_A_PROCESS)
    counts = [min(_FRAMES_A_PROCESS, count - first) for first in firsts]
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return [picture for share in pool.map(_rendered, counts, firsts) for picture in share]


def _rendered(count: int, seed: int) -> list[Picture]:
    from grasp.sim.datasets.frames import draw_frames

    return draw_frames(count, seed)


def _show(title: str, training: Iterator[int], steps: int) -> None:
    """Run a training, with a bar on a terminal and a line every tenth of the way elsewhere."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, disable=not console.is_terminal) as progress:
        bar = progress.add_task(title, total=steps)
        for done in training:
            progress.update(bar, completed=done)
            if not console.is_terminal and done % max(1, steps // 10) == 0:
                tell(f"{title}: step {done} of {steps}")
