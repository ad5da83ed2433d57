import numpy as np
import pytest

from grasp.model.constraints import Limit
from grasp.model.region import Region
from grasp.model.rig import Rig
from grasp.model.tool import ROBOTIQ
from grasp.safety.envelope import Envelope
from servo.geometry.kinematics import ARMS


@pytest.mark.parametrize("arm", ARMS.values(), ids=ARMS)
def test_the_three_singularities_are_all_that_the_jacobian_has(arm):
    envelope = Envelope(Rig(arm, ROBOTIQ["2f-85"]), Region((-1, 1), (-1, 1)), 0, 1)
    for q in np.random.default_rng(0).uniform(-3, 3, (20, 6)):
        determinant = np.linalg.det(arm.flange_and_jacobian(q)[1])
        assert abs(determinant) == pytest.approx(abs(arm.a[1] * arm.a[2] * envelope._singularity_factors(q).prod()))


def test_the_default_box_holds_all_that_was_shown_and_rests_on_the_fingertips(cell):
    envelope = Envelope.around(cell.rig, cell.calibration.shown)
    assert 0 <= envelope.floor <= 0.003
    assert envelope.breach(cell.calibration.survey, 0.06) is envelope.breach(cell.calibration.shown.drop, 0.06) is None
    assert envelope.breach(cell.calibration.shown.grip, 0.0) is Limit.FLOOR
