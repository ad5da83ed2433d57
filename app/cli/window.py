"""`capgrasp` with no command."""

import typer

from app.cli.console import BAD_INPUT, ending_signals, leave, reading_input, require_display
from app.cli.pick import CellOption, FlawsOption, LimitsOption, MethodOption, SceneOption, SeedOption


def window(
    context: typer.Context,
    cell_file: CellOption = None,
    scene: SceneOption = None,
    seed: SeedOption = None,
    flaws: FlawsOption = None,
    limits: LimitsOption = None,
    method: MethodOption = None,
) -> None:
    """Picks bottle caps with a UR arm and an uncalibrated wrist camera. With no command, opens the window."""
    if command := context.invoked_subcommand:
        # Ignoring them would run `capgrasp --cell FILE pick` on the simulator.
        if any(option is not None for option in (cell_file, scene, seed, flaws, limits, method)):
            leave(f"options go after the command: capgrasp {command} --OPTION ...", BAD_INPUT)
        return
    require_display("`capgrasp pick` does the same job without one.")
    from app.cells.choose import Choice
    from app.window.launch import show

    choice = Choice(cell_file, scene, seed, method, untaught=cell_file is not None, flaws=flaws, limits=limits)
    with reading_input():
        choice.check()
    show(choice, ending_signals())
