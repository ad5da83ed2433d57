"""Tall things in rendered pictures, found by a job's own three looks."""

from contextlib import closing

import pytest

from grasp.model.faults import Code
from grasp.perception.pipeline import Perception
from grasp.pick.assembly import make_job
from grasp.planning.spec import JobSpec
from grasp.runtime.loop import run
from grasp.sim.scenes.pieces import Piece, PieceKind
from grasp.sim.scenes.settings import PICK_REGION
from grasp.sim.scenes.tablefuls import Placement
from tests.geometric_cell import GeometricCell
from vision.detector import Detector


@pytest.mark.parametrize(
    ("thing", "told"),
    [
        (Piece(PieceKind.BLOCK, 0.02, 0.04), "about 4 cm tall"),
        (Piece(PieceKind.SCREW, 0.03, 0.15), "about 15 cm tall"),
        (Piece(PieceKind.BLOCK, 0.02, 0.025), None),
    ],
    ids=["a block", "a bottle", "a low block"],
)
def test_a_job_halts_for_what_is_too_tall_to_pass_over(taught_once, thing, told):
    with closing(GeometricCell(1, calibration=taught_once, strays=(thing,))) as cell:
        cell.world.lay([Placement(PICK_REGION.centre, 0.5, (0.2, 0.3, 0.7), None, len(cell.world.stock) - 1)])
        cell.frame = super(GeometricCell, cell).frame  # pictures in place of geometry
        job = make_job(JobSpec(cell.rig, taught_once))
        for _ in run(job, cell, Perception(Detector(threads=1))):
            pass
    assert (job.halt and job.halt.code) == (told and Code.OBSTACLE)
    assert told is None or told in str(job.halt)
    assert not cell.world.touches
