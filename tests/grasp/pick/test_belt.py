from dataclasses import replace

import numpy as np
import pytest

from grasp.model.faults import Code
from grasp.model.order import Request
from grasp.model.phases import Phase
from grasp.model.region import Region
from grasp.sim.mjcf.belt import Drive
from grasp.sim.scenes.tablefuls import draw_cap
from tests.geometric_cell import GeometricCell

SEED = 2  # its belt runs at 111 mm/s


@pytest.fixture(scope="module")
def calibration():
    return GeometricCell(SEED, "belt").teach().calibration


@pytest.fixture
def cell(calibration):
    cell = GeometricCell(SEED, "belt", calibration)
    cell.world.refill()
    return cell


def run_at(cell, speed):
    cell.world.belt.drive = replace(cell.world.belt.drive, speed=speed)


def only(cell, *places):
    """Just these caps, at (along, across) from the region's middle."""
    world, (x, y, _) = cell.world, cell.world.belt.drive.way
    world.belt._due = np.inf
    for number, (body, place) in enumerate(zip(world.stock, places, strict=False)):
        xy = world.layout.region.centre + np.array([[x, -y], [y, x]]) @ place
        world.put(body, draw_cap(np.random.default_rng(0), xy), np.zeros(3))
        world.belt.numbers[body] = number


def outcomes(job):
    return [attempt.outcome.value for attempt in job.attempts.ended]


def test_the_belt_carries_caps_at_its_drifting_speed_and_they_arrive_every_8_s(cell):
    world, drive = cell.world, cell.world.belt.drive
    only(cell, (-0.5, 0.02))
    for _ in range(30):
        cell.wait()
    before, then = world.position(world.caps[0]), world.time
    for _ in range(150):
        cell.wait()
    assert world.position(world.caps[0]) - before == pytest.approx(
        (drive.travel(world.time) - drive.travel(then)) * drive.way, abs=5e-4
    )
    world.belt._due = then = world.time
    while world.time < then + 160:
        cell.wait()
    assert 10 < world.belt._arrivals < 32
    drives = [Drive.draw(np.random.default_rng(seed)) for seed in range(100)]
    assert 0.05 <= min(it.speed for it in drives) < 0.055 < 0.115 < max(it.speed for it in drives) <= 0.12
    speeds = [drive.speed_at(time) / drive.speed for time in np.arange(0, 40, 0.1)]
    assert (min(speeds), max(speeds)) == pytest.approx((0.8, 1.2), abs=0.001)


@pytest.mark.parametrize("method", ["dqn-kalman", "fuzzy-pbvs"])
def test_caps_are_gripped_at_the_belts_own_velocity(cell, method):
    world, slips = cell.world, []

    def measure(job):
        if job.phase is Phase.GRIPPING:
            tool = world.arm.flange_and_jacobian(job.q)[1][:2] @ job.inputs.arm.velocity
            slips.append(np.linalg.norm(tool - world.belt.drive.speed_at(world.time) * world.belt.drive.way[:2]))

    assert outcomes(cell.pick(3, measure, method=method)) == ["placed"] * 3
    assert all(truth.in_bin and truth.error_mm < 2 and not truth.collisions for truth in cell.truths)
    assert max(slips) < 0.008


def test_a_cap_that_would_leave_the_workspace_first_is_let_go_once_and_the_arm_stays(cell):
    cell.rig = replace(cell.rig, workspace=Region((-0.85, -0.1), (-0.17, 0.17)))
    only(cell, (-0.3, 0), (-0.6, 0))
    job = cell.pick(2)
    assert outcomes(job) == ["let_go"] * 2
    assert "side of the workspace" in str(job.attempts.ended[0].failure)
    assert job.attempts.ended[1].seen[0] - job.attempts.ended[0].seen[0] > 2
    assert job.q == pytest.approx(cell.calibration.survey, abs=0.005)


def test_a_belt_that_outruns_the_slowed_arm_is_not_chased_and_a_slower_one_is(cell):
    only(cell, (-0.3, 0))
    assert "faster than the arm" in str(cell.pick(1, asks=lambda: Request(speed=0.3)).attempts.ended[0].failure)
    cell.world.lay([])
    run_at(cell, 0.04)
    cell.world.refill()
    only(cell, (-0.2, 0))
    assert outcomes(cell.pick(1, asks=lambda: Request(speed=0.5))) == ["placed"]
    assert not cell.truths[0].collisions


@pytest.mark.parametrize("beside", [(-1, 0), (0, 1), (-0.7, -0.7)])
def test_the_fingers_clear_a_close_neighbour_even_one_that_was_out_of_sight(cell, beside):
    run_at(cell, 0.07)
    apart = (2 * cell.world.setting.cap_radius + 0.005) * np.array(beside)
    only(cell, (-0.3, -0.01), np.add((-0.3, -0.01), apart))
    cell.doctor = lambda caps, look: caps if look.locked else caps[:1] if len(caps) > 1 and beside[0] else caps
    job = cell.pick(1, stop=lambda: "Too long." if cell.world.time > 30 else None)
    assert outcomes(job) == ["placed"]
    assert not cell.truths[0].collisions


def test_a_belt_that_stands_is_picked_from_and_an_empty_one_ends_the_job(cell, monkeypatch):
    monkeypatch.setattr("grasp.pick.belt.feed.NO_CAP_TIMEOUT", 3.0)
    run_at(cell, 1e-6)
    only(cell, (0.03, 0.02))
    job = cell.pick()
    assert (outcomes(job), job.halt, str(job.status())) == (["placed"], None, "No cap has come for 3 s")


@pytest.mark.parametrize("during", ["Keeping pace with the cap", "Descending", "Gripping"])
def test_a_pause_lets_the_cap_go(cell, during):
    only(cell, (-0.25, 0))
    paused_at = []

    def note(job):
        if str(job.status()) == during and not paused_at:
            paused_at.append(cell.world.time + 0.01)

    job = cell.pick(1, note, asks=lambda: Request(paused=bool(paused_at) and 0 < cell.world.time - paused_at[0] < 2))
    assert outcomes(job) == ["let_go"]
    assert not cell.truths[0].collisions


@pytest.mark.parametrize("axis", [(1, 0, 0), (0, 1, 0), (-0.7, 0.7, 0), (0, 0, 1), (0.6, 0.5, -0.6)])
def test_with_a_knocked_camera_it_never_descends(cell, axis):
    cell.world.knock_camera(np.radians(5) * np.array(axis))
    job = cell.pick(5)
    assert [attempt.outcome for attempt in job.attempts.ended if attempt.cycle_s] == ["moved", "moved"]
    assert job.halt.code is Code.CAMERA_MOVED
    assert {(truth.error_mm, truth.collisions) for truth in cell.truths} == {(None, 0)}


def test_something_tall_on_the_belt_halts_the_job(cell):
    cell.tall_things = [(cell.world.layout.region.centre, 0.06)]
    job = cell.pick(1)
    assert (outcomes(job), job.halt.code) == ([], Code.OBSTACLE)


def test_a_belt_takes_no_shown_route(cell):
    with pytest.raises(ValueError, match="has a belt"):
        cell.job(method="cmvs")
