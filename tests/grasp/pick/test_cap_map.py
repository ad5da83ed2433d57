"""Picking from the survey's map, without going back to look."""

from itertools import pairwise

import numpy as np
import pytest

from grasp.model.order import Request
from grasp.model.phases import Phase
from grasp.sim.scenes.tablefuls import draw_cap

PLACES = np.array([(-0.52, -0.16), (-0.45, -0.06), (-0.38, -0.16)])


@pytest.fixture
def three(cell):
    rng = np.random.default_rng(0)
    cell.world.lay([draw_cap(rng, xy) for xy in PLACES])
    return cell


def surveys_in(phases):
    """How many times the job has come to look from the survey pose."""
    looks = (Phase.SURVEYING, Phase.AWAITING_STILLNESS)
    return sum(now in looks and before not in looks for before, now in pairwise(phases))


def once_the_first_is_placed(cell, change):
    """Run a job, and change the table as the arm leaves the bin for its second cap, which the operator has chosen."""
    phases, chosen = [], [tuple(PLACES[0])]

    def watch(job):
        if job.phase is Phase.CARRYING:
            chosen[0] = tuple(PLACES[1])
        if job.phase is Phase.APPROACHING and len(job.attempts.ended) == 1 and Phase.RELEASING in phases[-2:]:
            change(cell.world)
        phases.append(job.phase)

    return cell.pick(each_step=watch, asks=lambda: Request(chosen=chosen[0])), phases


def test_a_table_is_surveyed_once_for_its_caps_and_once_to_call_it_clear(three):
    job, phases = once_the_first_is_placed(three, lambda world: None)
    assert [truth.in_bin and not truth.collisions for truth in three.truths] == [True] * 3
    assert (job.phase, surveys_in(phases)) == (Phase.CLEAR, 2)
    assert three.truths[1].shuttle_s < job.attempts.ended[1].cycle_s < three.truths[1].blind_cycle_s


def test_a_cap_that_has_gone_costs_a_survey_and_no_attempt(three):
    second = three.world.caps[1]
    job, phases = once_the_first_is_placed(three, lambda world: world.take_away({second} & set(world.caps)))
    assert [attempt.outcome for attempt in job.attempts.ended] == ["placed"] * 2
    assert (job.phase, surveys_in(phases)) == (Phase.CLEAR, 3)


@pytest.mark.parametrize(("which", "by"), [(1, (0.006, 0.0)), (1, (0.0, -0.03)), (2, (-0.045, 0.065))])
def test_a_cap_that_has_moved_or_come_beside_the_next_is_noticed_before_the_fingers_come_down(three, which, by):
    def move(world):
        world.data.joint(world.model.body(world.caps[which]).name).qpos[:2] = PLACES[which] + by

    job, phases = once_the_first_is_placed(three, move)
    after = phases[phases.index(Phase.RELEASING) :]
    assert after.index(Phase.AWAITING_STILLNESS) < after.index(Phase.GRIPPING)
    assert [attempt.outcome for attempt in job.attempts.ended] == ["placed"] * 3
    assert three.world.binned == 3
    assert not any(truth.collisions for truth in three.truths)


def test_the_fingertips_go_below_the_crossing_height_only_over_their_cap(cell):
    world, strays = cell.world, []

    def watch(job):
        tips = world.tool.fingertips(world.arm.forward_kinematics(job.q), world.opening).mean(axis=0)
        if tips[2] < 0.034 and job.phase is Phase.DESCENDING:
            strays.append(min(np.hypot(*(world.position(cap) - tips)[:2]) for cap in world.caps))

    cell.pick(4, watch)
    assert 0 < max(strays) < 0.002
