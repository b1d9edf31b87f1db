"""Drives `frun server` with the `futhark-server` package: python_client.py FRUN SAMPLER.fir"""

import json
import sys

import numpy as np
from futhark_server import Failure, Server


def passes_arrays(server: Server) -> None:
    assert "rows" in server.cmd_entry_points()
    assert "[][]f64" in server.cmd_types()
    assert server.cmd_inputs("bump") == ["*[]i32"]
    assert server.cmd_output("rows") == ["[]f64"]
    server.put_value("matrix", np.arange(6.0).reshape(2, 3))
    server.cmd_call("rows", "sums", "matrix")
    server.cmd_rename("sums", "totals")
    assert server.get_value("totals").tolist() == [3.0, 12.0]
    server.cmd_free("matrix", "totals")


def passes_tuples(server: Server) -> None:
    server.put_value("signed", np.int8(-3))
    server.put_value("unsigned", np.uint8(200))
    server.cmd_call("narrow", "both", "signed", "unsigned")
    assert server.get_value("both") == (-3, 200)
    server.cmd_project("second", "both", "1")
    assert server.get_value("second") == 200
    assert server.cmd_fields("point") == ["x f32", "y f32"]


def passes_opaque_values(server: Server) -> None:
    server.put_value("radius", np.float32(2))
    server.cmd_call("circle", "shape", "radius")
    server.put_value_bytes(server.get_value_bytes("shape"), ("copy", "shape"))
    server.cmd_call("area", "area", "copy")
    assert server.get_value("area") == 12


def survives_a_failure(server: Server) -> None:
    server.put_value("xs", np.array([1, 2], dtype=np.int32))
    server.put_value("i", np.int64(2))
    try:
        server.cmd_call("at", "x", "xs", "i")
    except Failure as failure:
        assert "Index [2] out of bounds" in str(failure)
    else:
        raise AssertionError("the call succeeded")
    server.cmd_call("main", "x", "xs")
    assert server.get_value("x") == 3


def profiles(server: Server) -> None:
    server.cmd_pause_profiling()
    events = json.loads("".join(server.cmd_report()))["events"]
    assert any("sampler.fut:10:" in event["provenance"] for event in events), events
    server.cmd_unpause_profiling()
    server.cmd_clear()


with Server(sys.argv[1], "server", *sys.argv[2:], "--profile") as running:
    for check in [passes_arrays, passes_tuples, passes_opaque_values, survives_a_failure, profiles]:
        check(running)
