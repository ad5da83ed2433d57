"""Records the samples afresh: `python -m tests.app.recording.rerecord`. Run it when the pick is changed on purpose."""

import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from app.cells.simulated import SimulatedCell
from app.recording.writer.recorder import Recorder
from grasp.model.order import Order
from grasp.model.phases import Phase
from grasp.sim.scenes.settings import PICK_REGION
from grasp.sim.scenes.tablefuls import draw_cap

SAMPLES = Path(__file__).with_name("samples")
OUTCOMES = {"clean-pick": "placed", "lost-cap": "lost", "missed-grip": "missed"}
SEED = 1  # of the cell, unless the command line gives another
LOST_AFTER = 8  # frames of the approach
STRIDE = 15  # of the frames in which a cap is followed. All of them would make the files ten times as large.


def record(cell, name):
    """Keeps each frame that is searched whole, a few of the approach, and the one in which the attempt fails."""
    rng, kept = np.random.default_rng(3), None
    places = [(0.04, 0.03), (-0.05, -0.04), (-0.04, 0.04)][: 3 if name == "clean-pick" else 1]
    cell.world.lay([draw_cap(rng, PICK_REGION.centre + place) for place in places])

    def job():
        nonlocal kept
        followed, phase, outcomes = 0, None, []
        for progress in cell.pick(Order(1), lambda: None):
            look = progress.step.inputs.observation.request if progress.step.inputs.observation else None
            follows = bool(look and look.locked)
            followed += follows
            begun, phase = (
                (progress.status.phase if progress.status.phase is not phase else None),
                progress.status.phase,
            )
            wanted = look and (not follows or look.patch or followed % STRIDE == 1)
            kept = cell.picture() if wanted or begun is Phase.ABANDONING else None
            loses = name == "lost-cap" and follows and followed == LOST_AFTER
            if loses or (name == "missed-grip" and begun is Phase.GRIPPING):
                cell.world.remove_nearest_cap()
            outcomes += [report.outcome for report in progress.reports]
            yield progress
        assert outcomes == [OUTCOMES[name]], f"{name}: {outcomes}"

    sparing = SimpleNamespace(title=cell.title, origin=cell.origin, simulator=None, picture=lambda: kept)
    draft = SAMPLES / f"{name}.draft"
    try:
        for _ in Recorder(draft, sparing).follow(job()):
            pass
        return draft.replace(draft.with_suffix(".mcap"))
    finally:
        draft.unlink(missing_ok=True)


if __name__ == "__main__":
    with closing(SimulatedCell(seed=int(sys.argv[1]) if sys.argv[1:] else SEED)) as simulated:
        for _ in simulated.prepare(lambda: None):
            pass
        for sample in OUTCOMES:
            path = record(simulated, sample)
            print(f"{path.name}: {path.stat().st_size / 1e3:.0f} kB")
