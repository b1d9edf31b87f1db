import array
import collections
import dataclasses
import re
import tracemalloc

import numpy as np
import pytest

from frun import Sum

GRID = np.arange(12, dtype=np.int32).reshape(3, 4)


class OnlyDLPack:
    def __dlpack__(self, **keywords):
        return GRID.__dlpack__(**keywords)

    def __dlpack_device__(self):
        return GRID.__dlpack_device__()


@pytest.mark.parametrize(
    "given",
    [
        GRID,
        np.asfortranarray(GRID),
        np.repeat(GRID, 2, axis=1)[:, ::2],
        GRID[::-1].copy()[::-1],
        GRID.astype(">i4"),
        GRID.astype(np.int64),
        GRID.astype(np.uint8),
        GRID.astype(object),
        np.ma.array(GRID),
        np.frombuffer(b"." + GRID.tobytes(), np.int32, offset=1).reshape(3, 4),
        GRID.tolist(),
        list(GRID),
        [tuple(row) for row in GRID],
        [range(0, 4), range(4, 8), range(8, 12)],
        memoryview(GRID),
        OnlyDLPack(),
    ],
)
def test_any_form_of_an_array_is_taken(model, given):
    assert model.matrix(given).tolist() == GRID.tolist()


def test_buffers_and_empty_arrays(model):
    for given in b"ab", bytearray(b"ab"), array.array("B", [97, 98]):
        assert model.bytes(given).tolist() == [97, 98]
    assert model.matrix([]).shape == (0, 0)
    assert model.matrix([[], []]).shape == (2, 0)
    assert model.matrix(np.zeros((0, 5))).shape == (0, 5)


def test_a_contiguous_array_is_not_copied(model):
    xs = np.ones(1 << 20, np.float32)
    model.dot(xs[::2], xs[::2])
    tracemalloc.start()
    assert model.dot(xs, xs) == len(xs)
    borrowed = tracemalloc.get_traced_memory()[1]
    model.dot(xs[::2], xs[::2])
    copied = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert borrowed < 10_000 and copied > xs.nbytes // 2


def test_a_consumed_argument_does_not_change(model):
    first = model.bump(given := np.array([1, 2], np.int32))
    second = model.bump(first)
    assert [given.tolist(), first.tolist(), second.tolist()] == [[1, 2], [2, 2], [3, 2]]


def test_any_byte_of_a_bool_array_is_a_truth_value(model):
    assert model.negate(np.array([0, 1, 2], np.uint8).view(bool)).tolist() == [True, False, False]


def test_numbers(model):
    result = model.scalars(np.int64(-128), 2**64 - 1, 1.5, 0.1, 1)
    assert result == (-128, 2**64 - 1, 1.5, float(np.float32(0.1)), True)
    assert [type(one) for one in result] == [int, int, float, float, bool]
    assert model.scalars(1e2, np.array(3), np.float16(2), 2**100, np.True_) == (100, 3, 2, 2**100, True)
    assert model.longs([2**64 - 1, 1.0]).tolist() == [2**64 - 1, 1]


@pytest.mark.parametrize(
    "position, given",
    [(0, 128), (0, 1.5), (0, float("nan")), (0, "1"), (0, None), (0, [1]), (1, -1), (1, 2**64), (1, 10**5000)]
    + [(2, 1e6), (2, 2049), (3, 1e300), (3, 2**24 + 1), (3, 1j), (4, 2), (0, np.int16(300)), (0, np.array(None))],
    ids=lambda value: type(value).__name__,
)
def test_a_number_that_does_not_fit_is_refused(model, position, given):
    with pytest.raises(TypeError, match=f"the parameter `{'abcde'[position]}` takes "):
        model.scalars(*[given if at == position else 0 for at in range(5)])


@pytest.mark.parametrize(
    "entry, given, words",
    [
        ("singles", np.ones(3), "takes []f32, but got an array of float64 with shape (3,): the conversion would lose"),
        ("singles", np.array([2**24 + 1]), "would lose data"),
        ("singles", np.array([2**63 - 1]), "would lose data"),
        ("singles", np.ones((3, 2), np.float32), "takes []f32, but got an array of float32 with shape (3, 2)"),
        ("singles", np.ma.array([1, 2], np.float32, mask=[0, 1]), "would lose its mask"),
        ("singles", 1.0, "but got the float 1.0"),
        ("singles", ["1"], "it holds the str '1'"),
        ("longs", np.array([-1]), "would lose data"),
        ("bytes", [1, 256], "would lose data at 256"),
        ("matrix", [[1], [2, 3]], "its rows differ in shape"),
        ("matrix", [1, 2], "takes [][]i32, but got a list with shape (2,)"),
        ("mirror", [{"x": 1, "y": "a"}], "the parameter `points[0].y` takes f32"),
        ("mirror", {"x": [1], "y": [1], "z": [1]}, "the fields are x, y, not x, y, z"),
        ("mirror", {"x": [1], "y": [1, 2]}, "differ in shape"),
        ("grow", Sum("circle"), "its variants are #circle f32 | #dot | #rectangle f32 f32"),
    ],
)
def test_a_refusal_names_its_cause(model, entry, given, words):
    with pytest.raises(TypeError, match=re.escape(words)):
        getattr(model, entry)(given)


def test_sizes_that_disagree_are_shown(model):
    with pytest.raises(TypeError, match=r"(?s)`ys` has an invalid size.*xs: \[\]f32 .*\(2,\).*ys: .*\(1,\)"):
        model.dot([1, 2], [1])


def test_keywords(model):
    assert model.scale(xs=[1], k=3)[0] == 3
    assert model.awkward(x_=2, lambda_=1) == model.awkward(**{"lambda": 1, "x'": 2}) == 12
    for args, keywords, words in [
        ((1,), {}, "no value for `xs`"),
        ((1, [1]), {"k": 2}, "two values for `k`"),
        ((1,), {"ys": 2}, "no parameter `ys`"),
        ((1, [1], 2), {}, "takes 2 arguments, but got 3"),
    ]:
        with pytest.raises(TypeError, match=words):
            model.scale(*args, **keywords)


def test_any_form_of_records_is_taken(model):
    for given in [
        [{"y": 2, "x": 1}, collections.namedtuple("Point", "y x")(4, 3)],
        [dataclasses.make_dataclass("Point", ["x", "y"])(x, x + 1) for x in (1, 3)],
        {"x": [1, 3], "y": [2, 4]},
        np.array([(1, 2), (3, 4)], [("x", "f4"), ("y", "f4")]),
        model.mirror({"x": [2, 4], "y": [1, 3]}),
    ]:
        points = model.mirror(given)
        assert (points.x.tolist(), points.y.tolist()) == ([2, 4], [1, 3])
    for given in ((1, 2), (3, 4)), np.array([[1, 2], [3, 4]]):
        assert list(model.swap(given)) == [(2, 1), (4, 3)]


def test_a_variant_says_nothing_of_the_sizes_in_other_variants(model):
    assert model.total(Sum("floats", [1, 2])) == 3
    assert model.total(Sum("triple", [1, 2, 4])) == 7
    assert model.total(model.counts(5)) == 10
    assert model.totals([Sum("triple", [1, 2, 4]), Sum("counts", [1, 5])]).tolist() == [7, 6]
    with pytest.raises(TypeError, match="invalid size"):
        model.total(Sum("triple", [1, 2]))
