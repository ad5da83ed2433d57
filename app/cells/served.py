"""The simulated cell as something to connect to: its cell file, its taught data and its server."""

from collections.abc import Callable
from pathlib import Path

from app.cells.cell import StopRequest
from app.cells.file import CellFile, read_cell_file
from app.cells.simulated import SimulatedCell
from app.cells.starter import write_starter
from app.cells.taught_file import SetUp
from grasp.sim.scenes import Scene
from grasp.sim.served.feed import camera_identity
from grasp.sim.served.server import Server
from servo.kinematics import ARMS

_DEFAULT_ARM = "ur5"
_SETTLING_FRAMES = 30  # teaching ends with the arm still creeping


def settings_for(file: Path, arm: str | None, scene: Scene) -> CellFile:
    """Write a cell file, or read the one written before so that edits last. A real cell's is refused."""
    arm = arm and arm.lower()
    if arm not in (None, *ARMS):
        raise ValueError(f"unknown simulated arm {arm!r}: choose from {', '.join(ARMS)}")
    if not file.exists() or not file.stat().st_size:
        box = scene.layout.workspace
        belt = (
            {"feed.type": "belt", "workspace.x": list(box.x), "workspace.y": list(box.y)} if scene.belt and box else {}
        )
        write_starter(file, {"arm.model": arm or _DEFAULT_ARM, "camera.type": "simulated", **belt})
    settings = read_cell_file(file)
    if settings.camera.type != "simulated":
        raise ValueError(f"{file} is not a simulated cell's file, and is left as it is. Give another name.")
    if arm not in (None, settings.arm.model):
        raise ValueError(f"{file} is for a {settings.arm.model}. Leave out --arm, or give another name.")
    if settings.rig.belt != scene.belt:
        raise ValueError(f"{file} is for a {settings.feed.type}. Choose such a scene, or give another name.")
    return settings


async def serve(
    cell: SimulatedCell, file: Path, settings: CellFile, on_ready: Callable[[], None], stop: StopRequest
) -> None:
    for _ in range(_SETTLING_FRAMES):
        cell.idle()
    server = Server(cell.world, cell.taught.envelope(cell.rig), cell.taught)

    def listening() -> None:
        # Only now: a second server, which cannot have the ports, must not replace the first one's teaching.
        set_up = SetUp.of(settings, camera_identity(cell.world), server.controller.tcp, robot=server.controller.serial)
        cell.lessons.save_as(file, set_up)
        on_ready()

    await server.serve(listening, stop)
