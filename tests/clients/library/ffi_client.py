"""Runs where `build_futhark_ffi world` has."""

import json

import _world
import numpy as np
from futhark_ffi import Futhark

world = Futhark(_world, profiling=True)
assert world.from_futhark(world.transposedzq(np.array([[1, 2], [3, 4]]))).tolist() == [[1, 3], [2, 4]]

state, _ = world.step(world.start(4, world.dot()), 1)
assert world.step(world.restore_state(world.store_state(state)), 2)[1] == 18

try:
    world.bump(np.array([1]), 3)
    raise AssertionError("the call did not fail")
except ValueError as error:
    assert "out of bounds" in str(error) and "world.fut:" in str(error)
assert any("world.fut:" in event["provenance"] for event in json.loads(world.report())["events"])
