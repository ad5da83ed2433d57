"""Scene `marker`, from rendered pixels."""

from contextlib import closing

import pytest

from app.cells.simulated import SimulatedCell
from grasp.model.faults import Halt
from grasp.model.order import Order
from grasp.model.phases import Phase


@pytest.fixture
def marker_cell(taught_once):
    with closing(SimulatedCell("marker", seed=1, flaws="none")) as cell:  # the cell that `taught_once` is of
        cell.store.keep(taught_once, None)
        cell.world.put_arm(taught_once.survey, 0.04)
        yield cell


def test_the_goal_view_is_regained_from_cold_and_then_warm(marker_cell):
    reports, errors = [], []
    for progress in marker_cell.pick(Order(2), lambda: None):
        reports += progress.reports
        if (servoing := progress.status.servoing) and servoing.error_px:
            errors.append(servoing.error_px)
    assert [report.outcome for report in reports] == ["placed"] * 2
    for truth in (report.truth for report in reports):
        assert (truth["error_px"] < 1, truth["error_deg"] < 0.5, truth["collisions"]) == (True, True, 0)
    assert max(errors) > 50 > 1 > errors[-1]


def test_a_marker_taken_away_is_lost_and_a_stop_is_reported(marker_cell):
    reports = []

    def follow():
        for progress in marker_cell.pick(Order(2), lambda: "Stop." if reports else None):
            if progress.status.phase is Phase.SERVOING_ON_MARKER:
                marker_cell.world.data.joint("tag").qpos[0] = 4
            reports.extend(progress.reports)

    with pytest.raises(Halt, match="Stop"):
        follow()
    assert [report.outcome for report in reports] == ["lost", "stopped"]
