import shutil
from contextlib import closing
from pathlib import Path

import pytest

from app.cells.commissioning import Commissioning
from app.cells.simulated import SimulatedCell
from app.cells.storage.store import CalibrationStore, draft_path
from grasp.model.faults import Halt

FORMAT_1 = Path(__file__).with_name("format-1")


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copytree(FORMAT_1, tmp_path / "célula")) / "cell.toml"


def test_a_half_made_change_outlasts_the_program_and_bars_jobs_until_it_is_discarded(file, capgrasp):
    store = CalibrationStore(file)
    store.keep_draft(store.draft.having(corner=(0.1, 0.2), opposite=None))
    again = CalibrationStore(file)
    assert (again.draft.corner, again.unshown) == ((0.1, 0.2), ("opposite",))
    with pytest.raises(Halt, match="not finished"):
        again.for_a_job()
    refused = capgrasp("pick", "--cell", file)
    assert (refused.returncode, "not finished" in refused.stderr) == (2, True)
    again.discard_draft()
    assert CalibrationStore(file).for_a_job().hover_height == store.calibration.hover_height


def test_damaged_taught_data_bars_jobs_but_not_teaching(file):
    file.with_suffix(".taught.json").write_text("{")
    store = CalibrationStore(file)
    assert "damaged" in store.not_ready_reason
    assert len(store.unshown) == 5


def test_shown_poses_of_format_1_still_open(file):
    draft = CalibrationStore(file.with_stem("begun")).draft
    assert draft.missing == ["opposite", "grip"]
    assert draft.survey == pytest.approx(CalibrationStore(file).calibration.shown.survey)


def test_damaged_shown_poses_are_named(file):
    draft_path(file).write_text('{"format": 1, "drop": [1, 2]}')
    with pytest.raises(ValueError, match=r"cell\.shown\.json: damaged"):
        CalibrationStore(file)


def test_a_simulated_demonstration_of_a_cap_that_is_never_seen_ends(taught_once, monkeypatch):
    with closing(SimulatedCell(seed=1)) as cell:
        cell.store.keep(taught_once, None)
        monkeypatch.setattr(cell.perception, "see", lambda frame, look: ())
        with pytest.raises(Halt, match="not kept"):
            list(Commissioning(cell).demonstrate(lambda: None))
    assert not cell.store.demonstrations
