"""What a job says of the table is so, and it trusts nothing that a person may have touched."""

from dataclasses import replace

import numpy as np
import pytest

from grasp.model.faults import Code
from grasp.model.order import Request
from grasp.model.phases import Phase
from grasp.sim.scenes.settings import PICK_REGION
from grasp.sim.scenes.tablefuls import draw_cap

MIDDLE = PICK_REGION.centre


def outcomes(job):
    return [attempt.outcome for attempt in job.attempts.ended]


def lay(cell, *places):
    cell.world.lay([draw_cap(np.random.default_rng(0), np.array(xy)) for xy in places])


def unsure_from(cell, height):
    """The detector is unsure of every cap for as long as the flange is higher than this."""

    def doctor(caps, look):
        if look.locked or cell.world.data.body("flange").xpos[2] < height:
            return caps
        return [replace(cap, confidence=0.2) for cap in caps] if look.weak else []

    cell.doctor = doctor


def test_a_weak_candidate_gets_a_closer_look_and_is_picked(cell):
    lay(cell, MIDDLE)
    unsure_from(cell, cell.calibration.hover_height + 0.02)
    job = cell.pick()
    assert (outcomes(job), job.status().left, cell.world.binned) == (["placed"], (), 1)


def test_one_that_stays_doubtful_is_left_and_told_of(cell):
    lay(cell, MIDDLE)
    unsure_from(cell, 0.0)
    job = cell.pick()
    assert outcomes(job) == []
    assert "clear" not in str(job.status())
    assert job.remarks == (f"Left at x {MIDDLE[0]:.3f}, y {MIDDLE[1]:.3f} m: might be a cap.",)
    assert not cell.world.touches


@pytest.mark.parametrize("share", [0.35, 0.8], ids=["the hole of a nut", "another edge of it"])
def test_a_weak_candidate_that_looks_smaller_from_close_by_does_not_blame_the_camera(cell, share):
    lay(cell, MIDDLE)
    unsure_from(cell, close_by := cell.calibration.hover_height + 0.02)
    unsure = cell.doctor

    def smaller(caps, look):
        if cell.world.data.body("flange").xpos[2] > close_by:
            return unsure(caps, look)
        return [replace(cap, keypoints=cap.centre + share * (cap.keypoints - cap.centre)) for cap in caps]

    cell.doctor = smaller
    job = cell.pick()
    assert (outcomes(job), job.halt, job.camera_in_doubt, job.phase) == ([], None, False, Phase.CAPS_LEFT)


def test_a_stain_that_was_a_weak_candidate_leaves_the_table_clear(cell):
    lay(cell, MIDDLE)
    unsure_from(cell, 0.0)
    cell.obstacle_map = lambda patch: np.zeros((patch.cells, patch.cells))
    assert cell.pick().phase is Phase.CLEAR


@pytest.mark.parametrize("doing", ["Gripping", "Carrying", "Letting go", "Going to the survey"])
@pytest.mark.parametrize("steps", [1, 3])
def test_however_a_job_is_stopped_each_cap_in_the_bin_is_counted_once(cell, doing, steps):
    lay(cell, MIDDLE)
    seen = []
    first = cell.pick(
        each_step=lambda job: job.controller.converged and str(job.status()).startswith(doing) and seen.append(1),
        stop=lambda: "Stop." if len(seen) >= steps else None,
    )
    assert first.halt.code is Code.STOPPED
    for _ in range(30):
        cell.wait()
    second = cell.pick()
    assert (outcomes(first) + outcomes(second)).count("placed") == cell.world.binned == 1


@pytest.mark.parametrize("doing", ["Moving over the cap", "Descending"])
def test_caps_that_are_moved_during_a_pause_are_looked_for_again(cell, doing):
    lay(cell, MIDDLE)
    world, began = cell.world, []

    def meddle(job):
        if str(job.status()) == doing and not began:
            began.append(world.time)
        if len(began) == 1 and world.time > began[0] + 1.5:
            began.append(lay(cell, MIDDLE + [0.02, 0.0]))

    job = cell.pick(1, meddle, asks=lambda: Request(paused=bool(began) and 0.2 < world.time - began[0] < 3))
    assert outcomes(job) == ["placed"]
    assert cell.truths[0].error_mm < 0.5


def test_a_pause_is_left_out_of_the_times(cell):
    lay(cell, MIDDLE)
    world, began = cell.world, []
    usual = cell.pick(1).attempts.ended[0].cycle_s
    lay(cell, MIDDLE)
    job = cell.pick(
        1,
        lambda job: job.phase is Phase.CARRYING and began.append(world.time),
        asks=lambda: Request(paused=bool(began) and 0.3 < world.time - began[0] < 20),
    )
    assert job.attempts.ended[0].cycle_s == pytest.approx(usual, abs=2)


def test_a_cap_laid_while_the_arm_is_at_the_bin_waits_for_the_hand_to_leave(cell):
    world, starts = cell.world, []
    spare = world.caps[1]
    lay(cell, MIDDLE)

    def slide_in(job):
        """A hand moves it along at 2 cm/s, until 4 s after the first cap was let go."""
        if job.phase is Phase.RELEASING and not starts:
            starts.append(world.time)
            world.put(spare, draw_cap(np.random.default_rng(0), MIDDLE - 0.05), np.zeros(3))
        if starts and world.time < starts[0] + 4:
            world.data.joint(world.model.body(spare).name).qpos[0] += 0.02 / 30
        if job.attempts.ended and job.phase is Phase.APPROACHING:
            starts.append(world.time)

    assert outcomes(cell.pick(2, slide_in, endless=True)) == ["placed"] * 2
    assert starts[1] > starts[0] + 4 + 0.8


def test_something_tall_in_the_region_halts_the_job_before_the_arm_comes_down(cell):
    cell.tall_things, heights = [(MIDDLE, 0.05)], []
    job = cell.pick(each_step=lambda job: heights.append(job.flange[2, 3]))
    assert job.halt.code is Code.OBSTACLE
    assert "about 5 cm tall" in str(job.halt)
    assert np.ptp(heights) < 0.005


def test_so_does_one_that_is_put_there_during_a_pause(cell):
    def meddle(job):
        if job.attempts.ended and not cell.tall_things:
            cell.tall_things.append((MIDDLE, 0.05))
            paused_until.append(cell.world.time + 1)

    paused_until = [0.0]
    job = cell.pick(3, meddle, asks=lambda: Request(paused=cell.world.time < paused_until[-1]))
    assert (outcomes(job), job.halt.code) == (["placed"], Code.OBSTACLE)


@pytest.mark.parametrize("axis", np.eye(3))
def test_after_a_knock_no_new_job_descends_until_the_camera_is_back(cell, axis):
    cell.world.knock_camera(np.radians(5) * axis)
    assert cell.pick().camera_in_doubt
    doings = set()
    again = cell.pick(each_step=lambda job: doings.add(str(job.status())), camera_in_doubt=True)
    assert (again.halt.code, again.camera_in_doubt, "Descending" in doings) == (Code.CAMERA_MOVED, True, False)
    cell.world.knock_camera(np.zeros(3))
    mended = cell.pick(1, camera_in_doubt=True)
    assert (outcomes(mended), mended.camera_in_doubt) == (["placed"], False)
