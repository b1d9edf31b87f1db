import gc
import pickle
import re
import resource
import subprocess

import numpy as np
import pytest
from conftest import KINDS

import frun
from frun import Sum

STATE = {"position": [0, 1], "velocity": [2, 2], "time": 0}


def again(value):
    return pickle.loads(pickle.dumps(value))


def test_an_array_holds_fruns_memory_and_outlives_its_model():
    xs = frun.load(KINDS).squares(1 << 18)
    gc.collect()
    assert type(xs) is np.ndarray and xs.flags.writeable and not xs.flags.owndata
    assert np.array_equal(xs, np.arange(1 << 18) ** 2)


def test_results_share_nothing_that_can_change(model):
    first, second = model.same(given := np.zeros(3))
    first[0] = 1
    assert second[0] == given[0] == 0


def test_a_record_can_be_read_changed_and_passed_on(model):
    state, force = model.step(STATE, [4, 0], dt=0.5)
    assert (state.position.tolist(), state["time"], force) == ([1, 2], 0.5, 4)
    assert repr(state).startswith("Record(position=array([1., 2.], dtype=float32), time=0.5")
    state.position[1] = 10
    assert model.step(again(state), [0, 0], 1)[0].position.tolist() == [5, 12]
    assert model.nothing(1) == ()


def test_arrays_of_records(model):
    points = again(model.mirror({"x": [1, 2, 3], "y": [4, 5, 6]}))
    assert (len(points), points.shape, points[-1], len(points[1:])) == (3, (3,), frun.Record(x=6, y=3), 2)
    assert "'x': array([4., 5., 6.]" in repr(points)


def test_sums(model):
    grown = model.grow(model.grow("dot"))
    assert (grown.name, grown.payload, repr(grown)) == ("rectangle", (1, 2), "Sum('rectangle', 1.0, 2.0)")
    shapes = model.grow_all([again(grown), "#dot"])
    assert list(again(shapes)) == [Sum("dot"), Sum("circle", 1)]
    assert model.grow_all(shapes)[-1] == grown


def test_opaque_values():
    # Futhark 0.25 shows what an abstract type is made of, so this hides it.
    ir = subprocess.run(["futhark", "dev", "--standard", KINDS], capture_output=True, text=True).stdout
    ir = re.sub(r'"counter" = record {.*?}', '"counter" = opaque { []i64 i64 }', ir, flags=re.DOTALL)
    ir = re.sub(r'record_array 1d "counter" {.*?}', 'array 1d "counter" { [][]i64 []i64 }', ir, flags=re.DOTALL)
    model = frun.loads(ir, ir=True)
    counter = model.add(model.add(model.start(), 2), 3)
    assert (repr(counter), model.read(counter), model.read(again(counter))) == ("<opaque counter>", 205, 205)
    counters = model.many(3)
    assert model.read_all(again(counters)).tolist() == [0, 1, 2]
    assert model.read_all([counter, counters[2]]).tolist() == [205, 2]
    with pytest.raises(TypeError, match="takes counter, but got"):
        model.read(counters)
    with pytest.raises(TypeError, match="only the program makes values of this type"):
        model.read(3)


def test_an_array_on_a_device_is_passed_on_and_reads_as_numpys(device, model):
    xs = device.scale(2, [1, 2])
    ys = device.scale(3, xs)
    assert isinstance(ys, frun.DeviceArray) and (ys.shape, ys.dtype, len(ys)) == ((2,), np.float64, 2)
    assert (ys + xs).tolist() == [8, 16] and ys.sum() == np.sum(ys) == 18 and ys[1] == 12
    assert again(ys).tolist() == model.scale(1, ys).tolist() == [6, 12]
    assert repr(ys) == "DeviceArray([ 6., 12.], dtype=float64)"
    with pytest.raises(ValueError):
        np.asarray(ys)[0] = 1
    bumped = device.bump([1])
    assert (device.bump(bumped)[0], bumped[0]) == (3, 2)


def test_memory_stays_flat_over_a_million_calls(model):
    xs = np.ones(2, np.float32)

    def resident_after(rounds):
        for _ in range(rounds):
            model.step(STATE, xs, dt=1)
            model.grow("dot")
            try:
                model.at([], 0)
            except frun.Error:
                pass
            for _ in range(97):
                model.singles(xs)
        with open("/proc/self/statm") as pages:
            return int(pages.read().split()[1]) * resource.getpagesize()

    before = resident_after(100)
    assert resident_after(10_000) - before < 300_000
