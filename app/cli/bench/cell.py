"""`capgrasp bench picks` and `capgrasp bench faults`."""

import tempfile
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from app.cli.console import FAILED, JsonFlag, emit, leave, reading_input, tell
from app.cli.pick import FlawsOption, LimitsOption, MethodOption, SceneOption


def picks(
    scene: SceneOption = None,
    flaws: FlawsOption = None,
    limits: LimitsOption = None,
    cells: Annotated[int, typer.Option(min=1, help="How many simulated cells, with consecutive seeds.")] = 10,
    picks: Annotated[int, typer.Option(min=1, help="Attempts in each.")] = 30,
    seed: Annotated[int, typer.Option(min=0, help="Of the first cell.")] = 0,
    tool_speed: Annotated[
        float | None, typer.Option(min=0.01, max=1, help="In m/s, in place of the limits' own.")
    ] = None,
    belt_speed: Annotated[
        list[float] | None, typer.Option(min=0.001, max=0.5, help="In m/s. Repeatable, for a curve.  [default: drawn]")
    ] = None,
    method: MethodOption = None,
    jobs: Annotated[int, typer.Option(help="Processes to use; -1 for one a core.")] = -1,
    as_json: JsonFlag = False,
) -> None:
    """Teach simulated cells and pick in them, beside a blind arm that knows where each cap is."""
    from joblib import Parallel, delayed

    from app.bench.cell.picks import run_cell, summary
    from app.cells.choose import method_named
    from grasp.sim.scenes.flaws import DEFAULT_GRADE, grade_named
    from grasp.sim.scenes.settings import scene_named
    from servo.limits import limits_named

    with reading_input():
        method, named = method_named(method), limits_named(limits)
        chosen = replace(named, tool_speed=tool_speed or named.tool_speed)
        grade_named(flaws := flaws or DEFAULT_GRADE)
        if not scene_named(scene := scene or "table").belt and belt_speed:
            raise ValueError("--belt-speed goes with --scene belt")
    seeds = range(seed, seed + cells)
    for speed in belt_speed or (None,):
        work = (delayed(run_cell)(scene, cell, picks, method, chosen, speed, flaws) for cell in seeds)
        runs, heading = [], {"belt_speed": speed} if speed else {}
        for cell, run in zip(seeds, Parallel(jobs or 1, return_as="generator")(work), strict=True):
            runs.append(run)
            show_line(heading | {"seed": cell} | summary([run]), as_json)
        show_line(heading | {"seed": "all"} | summary(runs), as_json)


def faults(
    minutes: Annotated[float, typer.Option(min=0, help="How long to go on, in real time.")] = 30,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Spring random faults on a job that runs through the real drivers and `capgrasp simulate`. Linux only."""
    from app.bench.cell.processes import SimulatorProcess
    from app.bench.cell.soak import figures, soak

    results = []
    try:
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(SimulatorProcess(Path(folder) / "cell.toml", "--seed", seed, "--arm", "ur5e")) as cell,
        ):
            for name, result in soak(cell, 60 * minutes, seed):
                tell(f"{name}: braking after {1e3 * result.braked_after:.0f} ms" if result else name)
                results.append((name, result))
            for line in figures(results, cell.do()):
                show_line(line, as_json)
    except OSError as error:
        leave(str(error), FAILED)


def show_line(line: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        emit(line)
    else:
        typer.echo(
            ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in line.items() if value not in ([], {}))
        )
