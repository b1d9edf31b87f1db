import os
import subprocess
import sys
from pathlib import Path

import pytest

import frun

KINDS = Path(__file__).parent / "kinds.fut"


@pytest.fixture(scope="session")
def model():
    return frun.load(KINDS)


@pytest.fixture(scope="session")
def device():
    try:
        return frun.load(KINDS, backend="opencl")
    except frun.Error as error:
        if "FRUN_REQUIRE_OPENCL" in os.environ:
            raise
        pytest.skip(str(error))


@pytest.fixture
def script():
    """Runs Python code in a process of its own, in which `model` is loaded, and gives what it prints."""

    def run(code, options=""):
        head = f"import frun, os, signal, threading, time\nmodel = frun.load({str(KINDS)!r}, {options})\n"
        done = subprocess.run([sys.executable, "-c", head + code], capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run
