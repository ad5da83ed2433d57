"""The stored forms, and their JSON."""

import json
from dataclasses import fields, is_dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.cells.storage.schema import Record
from app.recording.format import codec, stored
from app.recording.format.entries import Moment, StepState
from grasp.model.faults import Code, Fault
from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.signals import ArmState, Commands, GripperState, Inputs
from grasp.runtime.loop import Step

FAULTS = st.builds(Fault, st.sampled_from(Code), st.text())
STILL = ArmState(np.zeros(6), np.zeros(6))


def moment(arm=STILL, observation=None):
    inputs = Inputs(0.0, arm, GripperState(0.05, 0.05, False, None), observation)
    return Moment(0, 0.0, Step(inputs, Commands(np.ones(6)), Commands(np.ones(6))), StepState("Looking", False))


def changed(change):
    table = json.loads(codec.dumps(moment()))
    change(table["step"])
    return codec.loads(Moment, json.dumps(table).encode())


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(), min_size=6, max_size=6), st.floats(), st.none() | FAULTS)
def test_every_float_comes_back_exactly_and_the_text_is_strict_json(numbers, scaling, fault):
    data = codec.dumps(moment(ArmState(np.array(numbers), np.zeros(6), scaling, fault)))
    json.loads(data, parse_constant=pytest.fail)
    back = codec.loads(Moment, data).step.inputs.arm
    assert repr([back.q.tolist(), back.speed_scaling, back.fault]) == repr([numbers, scaling, fault])


def test_an_empty_array_keeps_its_shape():
    data = codec.dumps(moment(observation=Observation(0.0, points=np.empty((0, 3)))))
    assert codec.loads(Moment, data).step.inputs.observation.points.shape == (0, 3)
    with pytest.raises(ValueError, match="without its values"):
        changed(lambda step: step["commands"].update(velocity={"shape": [1000000, 1000000]}))


def test_a_key_that_is_unknown_is_ignored_and_one_that_is_missing_is_refused():
    assert changed(lambda step: step["commands"].update(force=20)).step.commands.velocity.all()
    with pytest.raises(ValueError, match="speed_scaling"):
        changed(lambda step: step["inputs"]["arm"].pop("speed_scaling"))


@pytest.mark.parametrize("velocity", [{"py/object": "os.system"}, "x", [[[[[1]]]]]])
def test_other_data_is_refused(velocity):
    with pytest.raises(ValueError, match=r"."):
        changed(lambda step: step["commands"].update(velocity=velocity))


def test_the_keys_do_not_follow_the_live_names():
    step = json.loads(codec.dumps(moment(observation=Observation(0.0, PerceptionRequest()))))["step"]
    assert (set(step), set(step["inputs"]["sight"])) == (
        {"inputs", "commands", "wish"},
        {"captured_at", "look", "caps"},
    )


def test_every_field_of_a_live_value_is_stored():
    """A field that is added to one of these must be given a key, or a replay would not be exact."""
    forms = [it for it in vars(stored).values() if isinstance(it, type) and issubclass(it, Record)]
    forms = [form for form in forms if is_dataclass(getattr(form, "live", None))]
    assert len(forms) > 20
    for form in forms:
        names = {field.validation_alias or key for key, field in form.model_fields.items()}
        assert names == {field.name for field in fields(form.live)}, form


def test_foxglove_is_told_of_the_scalars_with_no_references():
    schema = json.loads(text := codec.schema(Moment))
    gripper = schema["properties"]["step"]["properties"]["inputs"]["properties"]["gripper"]["properties"]
    assert (gripper["opening"], gripper["holding"], b"$ref" in text) == ({"type": "number"}, {"type": "boolean"}, False)
