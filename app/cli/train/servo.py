"""`capgrasp train servo` and `capgrasp train relief`."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from app.cli.console import FAILED, JsonFlag, emit, leave, reading_input, tell


def servo(
    output: Annotated[Path, typer.Argument(help="The folder to write the parts to.")],
    seed: Annotated[int, typer.Option(min=0, help="The shipped parts were made with 0.")] = 0,
    json: JsonFlag = False,
) -> None:
    """Train the servo's learned parts: both guards, the extreme learning machines and their gains."""
    with reading_input():
        _make_room(output, sorted(output.glob("servo-*.npz")))
    from servo.training.parts import build

    tell("Training takes about a minute.")
    imperfect = []
    for part in build(output, seed):
        share = part.optimal_share
        if json:
            emit({"file": str(part.path), "optimal_share": share})
        else:
            typer.echo(part.path if share is None else f"{part.path}: optimal in {share:.1%} of its world's states")
        if share is not None and share < 1:
            imperfect.append(part.path.name)
    if imperfect:
        leave(f"not optimal in every state: {', '.join(imperfect)}. Try another --seed.", FAILED)


def relief(
    output: Annotated[Path, typer.Argument(help="The folder to write relief.onnx to.")],
    examples: Annotated[int, typer.Option(min=1, help="Pairs of pictures to render.")] = 4000,
    steps: Annotated[int, typer.Option(min=1)] = 4000,
    seed: Annotated[int, typer.Option(min=0, help="The shipped network was made with 0.")] = 0,
) -> None:
    """Train the network that finds what stands beside a cap. About twenty minutes on one core."""
    from rich.console import Console
    from rich.progress import track

    path = output / "relief.onnx"
    with reading_input():
        _make_room(output, [path] if path.exists() else [])
    with TemporaryDirectory() as folder:
        tell(f"Rendering {examples} pairs of pictures")
        # In its own process: torch crashes in one that has made an OpenGL context.
        call = f"from grasp.sim.datasets.obstacles import *; write_examples(Path({folder!r}), {examples}, {seed})"
        subprocess.run([sys.executable, "-c", call], check=True)
        from grasp.perception.obstacles.fit import fit_relief

        for _ in track(fit_relief(Path(folder), steps, path, seed), "Training", steps, console=Console(stderr=True)):
            pass
    typer.echo(path)


def _make_room(output: Path, taken: list[Path]) -> None:
    if taken:
        raise ValueError(f"{taken[0]} exists, and is not overwritten")
    if not find_spec("torch"):
        raise ValueError("training needs torch: run pip install '.[train]' in capgrasp's clone")
    output.mkdir(parents=True, exist_ok=True)
