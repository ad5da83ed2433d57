import json
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.recording.format import codec
from grasp.model.faults import Code, Fault
from grasp.model.observation import Observation
from grasp.model.signals import ArmState, Commands

FAULTS = st.builds(Fault, st.sampled_from(Code), st.text())


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(), min_size=6, max_size=6), st.floats(), st.none() | FAULTS)
def test_every_float_comes_back_exactly_and_the_text_is_strict_json(numbers, scaling, fault):
    data = codec.dumps(ArmState(np.array(numbers), np.zeros(6), scaling, fault))
    json.loads(data, parse_constant=pytest.fail)
    back = codec.loads(ArmState, data)
    assert repr([back.q.tolist(), back.speed_scaling, back.fault]) == repr([numbers, scaling, fault])


def test_an_empty_array_keeps_its_shape():
    assert codec.loads(Observation, codec.dumps(Observation(0.0, points=np.empty((0, 3))))).points.shape == (0, 3)
    with pytest.raises(ValueError, match="without its values"):
        codec.loads(Commands, b'{"velocity": {"shape": [1000000, 1000000]}}')


def test_a_field_may_be_added_or_removed_without_a_new_format():
    @dataclass
    class Later:
        velocity: np.ndarray
        force: float = 20.0

    assert codec.loads(Later, codec.dumps(Commands(np.ones(6), 0.03))).force == 20
    assert codec.loads(Commands, codec.dumps(Later(np.ones(6)))).opening is None


@pytest.mark.parametrize("data", [b"", b"[]", b"{}", b'{"velocity": {"py/object": "os.system"}}', b'{"velocity": "x"}'])
def test_other_data_is_refused(data):
    with pytest.raises(ValueError, match=r"."):
        codec.loads(Commands, data)
