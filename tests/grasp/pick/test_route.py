from dataclasses import replace

import numpy as np
import pytest

from app.cells.storage.route_file import Route, load_route, route_path, save_route
from app.recording.format.stored import StoredCorridor
from grasp.model.order import Request
from grasp.model.phases import Phase
from grasp.model.poses import with_position
from grasp.planning.route_learning import distance_from_hull, learn_route
from grasp.sim.scenes.tablefuls import draw_cap
from tests.geometric_cell import GeometricCell

SEED = 1


@pytest.fixture(scope="module")
def shown():
    cell = GeometricCell(SEED, "shelf")
    cell.teach()
    cell.world.refill()
    cell.world.touches.clear()
    watched = [cell.demonstrate(number) for number in range(5)]
    assert not cell.world.touches
    return cell.calibration, [it.demonstration for it in watched]


@pytest.fixture
def cell(shown):
    cell = GeometricCell(SEED, "shelf", shown[0])
    cell.world.refill()
    cell.by_route = {"method": "cmvs", "corridor": learn_route(cell.rig, *shown)}
    return cell


def lay(cell, *places):
    cell.world.lay([draw_cap(np.random.default_rng(0), np.array(xy)) for xy in places])


def test_the_route_reaches_caps_at_new_places_where_the_direct_servo_hits_the_shelf(cell):
    places = (-0.61, -0.13), (-0.57, -0.07)
    lay(cell, *places)
    gaps = []
    cell.doctor = lambda caps, look: (
        gaps.extend(np.r_[cap.box[:2], (640, 480) - cap.box[2:]].min() for cap in caps) or caps
    )
    cell.pick(**cell.by_route)
    assert [(truth.in_bin, truth.collisions) for truth in cell.truths] == [(True, 0)] * 2
    assert min(gaps) > 5
    lay(cell, places[0])
    cell.pick()
    assert cell.world.model.body("shelf").id in cell.world.touches or cell.truths[0].collisions


@pytest.mark.parametrize("method", ["dqn-kalman", "fuzzy-pbvs"])
def test_every_other_method_goes_in_by_the_route_too(cell, method):
    lay(cell, (-0.61, -0.13), (-0.57, -0.07))
    cell.pick(**cell.by_route | {"method": method})
    assert [(truth.in_bin, truth.collisions) for truth in cell.truths] == [(True, 0)] * 2


def test_it_holds_to_the_route_in_front_of_the_shelf_and_to_the_cap_at_the_end(cell):
    paths = []
    for place in ((-0.615, -0.17), (-0.56, -0.05)):
        lay(cell, place)
        paths.append(path := [])
        cell.pick(
            1, lambda job, path=path: job.phase is Phase.APPROACHING and path.append(job.flange[:3, 3]), **cell.by_route
        )
    one, other = map(np.array, paths)
    half_way_down = [path[np.abs(path[:, 2] - (path[0, 2] + path[-1, 2]) / 2).argmin()] for path in (one, other)]
    assert abs(half_way_down[0][0] - half_way_down[1][0]) < 0.02
    assert other[-1] - one[-1] == pytest.approx([0.055, 0.12, 0], abs=0.003)


@pytest.mark.parametrize(("doing", "after"), [("Moving over", 1.5), ("Descending", 0.7), ("Leaving by", 0.8)])
def test_after_a_stop_under_the_shelf_the_next_job_leaves_by_the_route(cell, doing, after):
    lay(cell, (-0.615, -0.1))
    since = []
    first = cell.pick(
        each_step=lambda job: str(job.status()).startswith(doing) and since.append(cell.world.time),
        stop=lambda: "Stop." if since and cell.world.time > since[0] + after else None,
        **cell.by_route,
    )
    assert str(first.halt) == "Stop."
    touched = set()
    assert not cell.pick(each_step=lambda job: touched.update(cell.world.touches), **cell.by_route).halt
    assert cell.world.binned == 1
    assert touched <= set(cell.world.caps)


def test_a_pause_on_the_route_goes_on_from_there(cell):
    lay(cell, (-0.6, -0.1))
    cell.pick(asks=lambda: Request(paused=1.8 < cell.world.time < 3), **cell.by_route)
    assert [(truth.in_bin, truth.collisions) for truth in cell.truths] == [(True, 0)]


def test_an_arm_away_from_the_route_does_not_move(cell):
    survey = cell.rig.arm.forward_kinematics(cell.calibration.survey)
    cell.world.put_arm(
        q := cell.rig.arm.inverse_kinematics(
            with_position(survey, np.array([-0.3, -0.28]), 0.35), cell.calibration.survey
        ),
        0.04,
    )
    job = cell.pick(**cell.by_route)
    assert "Guide it back to the survey pose" in str(job.halt)
    assert job.q == pytest.approx(q, abs=1e-4)


def test_a_cap_far_outside_those_shown_is_refused_from_the_survey_pose(cell):
    corridor = cell.by_route["corridor"]
    lay(cell, (-0.6, -0.04))
    corridor, doings = replace(corridor, places=corridor.places[corridor.places[:, 1] < -0.1]), set()
    job = cell.pick(each_step=lambda job: doings.add(str(job.status())), method="cmvs", corridor=corridor)
    assert "cm outside the places that were shown" in str(job.attempts.ended[0].failure)
    assert "Moving over the cap" not in doings
    assert job.flange == pytest.approx(job.rig.arm.forward_kinematics(cell.calibration.survey), abs=1e-3)


def detour(cell, shown):
    """The same start and end, with a bulge of 12 cm to one side."""
    arm, bulge = cell.rig.arm, 0.12 * np.sin(np.linspace(0, np.pi, len(shown.joints)))
    poses = [
        with_position(flange := arm.forward_kinematics(q), flange[:2, 3] + [0, -by])
        for q, by in zip(shown.joints, bulge, strict=True)
    ]
    bent = replace(
        shown, joints=np.array([arm.inverse_kinematics(*pair) for pair in zip(poses, shown.joints, strict=True)])
    )
    return replace(bent, keypoints=bent.expected(cell.rig, cell.calibration))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda cell, it: it[:3], "at least 4 demonstrations, and this cell has 3"),
        (lambda cell, it: it[:1] * 4, "in the same place"),
        (lambda cell, it: [*it[:4], detour(cell, it[4])], "Demonstration 5 takes another way"),
        (lambda cell, it: [*it[:2], detour(cell, it[2]), detour(cell, it[4])], "takes another way"),
        (lambda cell, it: [replace(it[0], keypoints=it[0].keypoints + 30), *it[1:]], "1 does not fit the camera"),
        (lambda cell, it: [*it[:4], replace(it[4], keypoints=it[4].keypoints * np.nan)], "5 has the cap out of"),
        (lambda cell, it: [*it[:4], replace(it[4], joints=it[4].joints[::-1])], "5 does not begin at the survey"),
    ],
)
def test_demonstrations_that_make_no_route_are_refused(cell, shown, spoil, words):
    with pytest.raises(ValueError, match=words):
        learn_route(cell.rig, cell.calibration, spoil(cell, shown[1]))


def test_the_distance_from_a_hull():
    square = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]])
    for point in np.random.default_rng(0).uniform(-1, 2, (50, 2)):
        assert distance_from_hull(point, square) == pytest.approx(np.linalg.norm(point - point.clip(0, 1)), abs=1e-5)


def test_demonstrations_and_their_route_come_back_from_a_file_and_a_recording(cell, shown, tmp_path):
    file, corridor = tmp_path / "célula 1.toml", cell.by_route["corridor"]
    gapped = shown[1][0].keypoints.copy()
    gapped[20:25] = np.nan
    save_route(file, Route().having(*[replace(shown[1][0], keypoints=gapped), *shown[1][1:]] * 2))
    loaded = load_route(file).demonstrations
    assert np.isnan(loaded[0].keypoints).any()
    assert learn_route(cell.rig, cell.calibration, loaded[:5]).joints == pytest.approx(corridor.joints, abs=0.003)
    assert np.array_equal(
        StoredCorridor.model_validate_json(StoredCorridor.of(corridor).model_dump_json()).restored().joint_spread,
        corridor.joint_spread,
    )
    route_path(file).write_text('{"format": 3}')
    with pytest.raises(ValueError, match="newer capgrasp"):
        load_route(file)
