"""`capgrasp bench servo` and `capgrasp bench paper`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import weights
from app.cli.console import JsonFlag, emit, reading_input, tell

if TYPE_CHECKING:
    from app.bench.servo.campaign import Campaign, Score

Cells = Annotated[int, typer.Option(min=1, help="How many cameras and goals to draw.")]
Seed = Annotated[int, typer.Option(min=0, help="Decides the cells and their noise.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes to use.  [default: one for each core]")]

_SCORE_HEADINGS = ("success, %", "time over a blind move", "cold, s", "guard acts, % of steps", "step, ms", "failures")


def servo(
    method: Annotated[
        list[str] | None, typer.Option(help='A method, or "textbook". Repeatable.  [default: all]')
    ] = None,
    suite: Annotated[list[str] | None, typer.Option(help="A suite. Repeatable.  [default: all]")] = None,
    cells: Cells = 10,
    seed: Seed = 0,
    jobs: Jobs = None,
    folder: Annotated[Path | None, typer.Option("--weights", help="A folder from `capgrasp train servo`.")] = None,
    json: JsonFlag = False,
) -> None:
    """Measure the servo methods beside calibrated textbook servoing, on a simulated arm and camera."""
    from app.bench.servo.campaign import TEXTBOOK
    from app.bench.servo.suites import SUITES
    from servo import UNTAUGHT_METHODS

    rows = []
    with reading_input():
        methods, suites = _chosen("method", method, [*UNTAUGHT_METHODS, TEXTBOOK]), _chosen("suite", suite, SUITES)
        pairs = [(suite_name, method_name) for suite_name in suites for method_name in methods]
        with _campaign(len(pairs), cells, seed, jobs, folder or weights.FOLDER) as campaign:
            for suite_name, method_name in pairs:
                score = campaign.score(method_name, SUITES[suite_name])
                rows.append((suite_name, method_name, *_in_words(score)))
                if json:
                    emit({"suite": suite_name, "method": method_name, **asdict(score)})
    if not json:
        _print_table("Simulated, with 95% intervals", ("suite", "method", *_SCORE_HEADINGS), rows)


def paper(
    output: Annotated[Path, typer.Argument(help="The folder to draw the plots in.")],
    experiment: Annotated[
        list[str] | None, typer.Option(help="training, 5.1, 5.2, 5.3, noise or gain. Repeatable.  [default: all]")
    ] = None,
    cells: Cells = 10,
    seed: Seed = 0,
    jobs: Jobs = None,
    json: JsonFlag = False,
) -> None:
    """Repeat the papers' experiments in simulation, and draw their plots."""
    from app.bench.servo.paper import SECTIONS, comparisons

    compared = comparisons()
    with reading_input():
        chosen = _chosen("experiment", experiment, ["training", *SECTIONS, *compared])
        if "training" in chosen and not find_spec("torch"):
            raise ValueError("the training curve needs torch: run pip install '.[train]' in capgrasp's clone")
        plots = {name: output / f"servo-{name}.png" for name in chosen if name not in compared}
        if taken := [path for path in plots.values() if path.exists()]:
            raise ValueError(f"{taken[0]} exists, and is not overwritten")
        output.mkdir(parents=True, exist_ok=True)

    for name in chosen:
        if name in compared:
            with _campaign(len(compared[name]), cells, seed, jobs, weights.FOLDER) as campaign:
                scores = {label: campaign.score(contender, suite) for label, contender, suite in compared[name]}
            lines = [{"case": label, **asdict(score)} for label, score in scores.items()]
            headings, rows = ["case", *_SCORE_HEADINGS], [[label, *_in_words(each)] for label, each in scores.items()]
        else:
            lines = [_training(seed, plots[name])] if name == "training" else _section(name, seed, cells, plots[name])
            tell(f"drew {plots[name]}")
            headings = list(lines[0])
            rows = [
                [f"{item:.3g}" if isinstance(item, float) else str(item) for item in line.values()] for line in lines
            ]
        if json:
            for line in lines:
                emit({"experiment": name, **line})
        else:
            _print_table(f"{name} (simulated)", headings, rows)


def _training(seed: int, plot: Path) -> dict[str, Any]:
    from app.bench.servo.plots import plot_training
    from servo.guards.paper_world import paper_world
    from servo.training.dqn import train
    from servo.training.parts import AS_PUBLISHED
    from servo.training.value_iteration import optimal_share

    world = paper_world(one_hot=False)
    network, returns = train(world, AS_PUBLISHED, seed)
    plot_training(returns, plot)
    return {
        "episodes": len(returns),
        "first_50_reward": float(returns[:50].mean()),
        "last_50_reward": float(returns[-50:].mean()),
        "optimal_share": optimal_share(world, network),
    }


def _section(name: str, seed: int, cells: int, plot: Path) -> list[dict[str, Any]]:
    from rich.console import Console
    from rich.progress import track

    from app.bench.servo.paper import SECTIONS
    from app.bench.servo.plots import plot_cases

    lines, drawn = [], {}
    for case in track(SECTIONS[name], f"section {name}", console=Console(stderr=True), transient=True):
        trials = {method: case.run(contender, seed, cells) for method, contender in case.contenders().items()}
        lines += [{"case": case.name, "method": method, **case.summary(each)} for method, each in trials.items()]
        drawn[case] = {method: each[0] for method, each in trials.items()}
    plot_cases(drawn, plot)
    return lines


def _chosen(kind: str, asked: Sequence[str] | None, choices: Iterable[str]) -> list[str]:
    known = list(choices)
    if unknown := [name for name in asked or () if name not in known]:
        raise ValueError(f"unknown {kind} {unknown[0]!r}: choose from {', '.join(known)}")
    return list(dict.fromkeys(asked or known))


@contextmanager
def _campaign(scores: int, cells: int, seed: int, jobs: int | None, folder: Path) -> Iterator[Campaign]:
    from rich.console import Console
    from rich.progress import Progress

    from app.bench.servo.campaign import Campaign

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        bar = progress.add_task("cells", total=scores * cells)
        yield Campaign(cells, seed, jobs or -1, folder, lambda: progress.advance(bar))


def _in_words(score: Score) -> tuple[str, ...]:
    (fewest, most), (fastest, slowest) = score.success_interval, score.over_blind_interval
    return (
        f"{100 * score.success:.1f} ({100 * fewest:.1f}-{100 * most:.1f})",
        f"{score.over_blind:.2f} ({fastest:.2f}-{slowest:.2f})",
        f"{score.cold_s:.1f}",
        f"{100 * score.guarded_steps:.1f}",
        f"{score.step_ms:.2f}",
        ", ".join(f"{count} {outcome}" for outcome, count in score.failures.items()),
    )


def _print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, title=title, box=box.SIMPLE_HEAD, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    for row in rows:
        table.add_row(*row)
    Console().print(table)
