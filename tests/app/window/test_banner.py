"""The banner, its buttons and the lights say what is so."""

from dataclasses import replace

import numpy as np

from app.session.events import Activity
from app.session.snapshot import Snapshot
from app.session.state import Remedy, State
from app.window.live.lights import Lights
from grasp.model.faults import Code, Fault, Halt
from grasp.model.signals import ArmState, GripperState, Inputs

DOOR = Fault(Code.SAFEGUARD_STOP, "A safeguard stop is active.")


def halt_a_job(operator, fault):
    def job(cell, task):
        cell.fault = fault if fault.code.is_fault else None
        raise Halt.of(fault)

    assert operator.window.session.submit(Activity.PICKING, job)
    operator.reads(fault.message)


def test_the_banner_follows_faults_as_they_come_clear_and_are_reset(open_window, taught_once, monkeypatch):
    operator = open_window(seed=1, untaught=True)
    window, banner, cell = operator.window, operator.window.banner, operator.window.session.cell
    cell.store.keep(taught_once, None)
    read = cell.read

    def the_arm_reports(fault):
        monkeypatch.setattr(cell, "read", lambda: replace(inputs := read(), arm=replace(inputs.arm, fault=fault)))

    def shown():
        return window.state.problem, window.state.remedy, banner.reset_button.isVisible()

    halt_a_job(operator, Fault(Code.BIN_FULL, "The bin is full. Teach nobody to guide it back."))
    assert shown() == (False, None, False)

    the_arm_reports(DOOR)
    operator.reads("is active")
    halt_a_job(operator, DOOR)
    operator.until(banner.reset_button.isVisible)
    assert (shown(), banner.details.text()) == ((True, None, True), "Code: safeguard_stop")
    the_arm_reports(None)
    operator.reads("The fault (safeguard stop) has cleared")
    assert shown() == (False, None, True)

    halt_a_job(operator, Fault(Code.CAMERA_MOVED, "Words that name no remedy."))
    the_arm_reports(DOOR)
    operator.reads("is active")
    the_arm_reports(None)
    operator.reads("Words that name no remedy.")
    assert shown() == (True, Remedy.SET_UP, True)

    operator.clicks(banner.reset_button)
    operator.reads("Ready")
    assert (shown(), cell.fault) == ((False, None, False), None)


def test_an_arm_is_called_slowed_only_while_it_is_driven(qtbot):
    qtbot.addWidget(lights := Lights())
    arm = ArmState(np.zeros(6), np.zeros(6), speed_scaling=0.0)
    said = []
    for activity, scaling in ((None, 0.0), (Activity.FREEDRIVE, 0.0), (Activity.PICKING, 0.4), (Activity.PICKING, 1.0)):
        inputs = Inputs(0.0, replace(arm, speed_scaling=scaling), GripperState(0.05, 0.05, False, False))
        lights.show_state(State("", activity))
        lights.show_snapshot(Snapshot(0.0, inputs=inputs))
        said.append(lights.lamps["Arm"].text().partition(": ")[2])
    assert said == ["idle", "in freedrive", "slowed to 40%", "active"]
