import inspect
import os
import pydoc
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import KINDS

import frun

ROOT = Path(__file__).parents[3]
STATISTICS = ROOT / "examples" / "statistics.fir"
COMMAND = Path(sys.executable).parent / "frun"


def test_entry_points_describe_themselves(model):
    assert "step" in dir(model) and all(not name.startswith("_") for name in dir(model))
    assert str(inspect.signature(model.bump)) == "(xs: *[]i32) -> *[]i32"
    assert list(inspect.signature(model.awkward).parameters) == ["lambda_", "x_"]
    assert len(inspect.signature(model.patterned).parameters) == 2 and model.patterned((3, 1), 0) == 2
    for described in model, model.step:
        text = pydoc.plain(pydoc.render_doc(described))
        assert "xs: []f32, dt: f32) -> " in text and re.search("Moves the state on.\n *It also", text)
    with pytest.raises(AttributeError, match="no entry point 'stop'.*step"):
        model.stop  # noqa: B018


def test_ir_needs_no_futhark(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert frun.load(STATISTICS).main([1, 3]) == frun.loads(STATISTICS.read_text(), ir=True).main([1, 3]) == (2, 1)
    with pytest.raises(frun.Error, match="not on the path. Install it from https://futhark-lang.org"):
        frun.load(KINDS)


def test_mistakes_in_loading():
    with pytest.raises(FileNotFoundError, match="absent.fut"):
        frun.load("absent.fut")
    with pytest.raises(frun.Error, match="<source>:2:") as caught:
        frun.loads("\nentry main = unknown")
    assert caught.value.kind == "invalid_program"
    for options, error, words in [
        ({"backend": "cuda"}, ValueError, "unknown back end"),
        ({"thread": 2}, TypeError, "unknown option 'thread'"),
        ({"threads": -1}, ValueError, "`threads` cannot be negative"),
        ({"memory_limit": "2G"}, TypeError, "`memory_limit` must be an integer"),
        ({"tuning": {"main.x": 1}}, frun.Error, "unknown tuning parameter `main.x`"),
        ({"tuning": "absent.tuning"}, FileNotFoundError, "absent.tuning"),
    ]:
        with pytest.raises(error, match=words):
            frun.load(STATISTICS, **options)


def test_futhark_compiles_again_only_after_a_change(tmp_path, monkeypatch):
    log, version, wrapper = tmp_path / "log", tmp_path / "version", tmp_path / "futhark"
    wrapper.write_text(
        f'#!/bin/sh\necho "$1" >> {log}\n[ "$1" != --version ] || cat {version}\nexec {shutil.which("futhark")} "$@"'
    )
    wrapper.chmod(0o755)
    version.write_text("one")
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    Path("main.fut").write_text(source := 'import "outer"\nentry main = x')
    Path("outer.fut").write_text('open import "inner"')
    Path("inner.fut").write_text("def x = 1i32")

    def state(load=lambda: frun.load("main.fut")):
        return load().main(), log.read_text().split().count("dev")

    assert [state(), state()] == [(1, 1), (1, 1)]
    assert subprocess.run([COMMAND, "main.fut"], input=b"", capture_output=True).stdout == b"1i32\n"
    Path("inner.fut").write_text("def x = 2i32")
    assert [state(), state()] == [(2, 2), (2, 2)]
    version.write_text("two")
    assert state() == (2, 3)
    assert [state(lambda: frun.loads(source)) for _ in range(2)] == [(2, 4), (2, 4)]
    for entry in (tmp_path / "cache" / "frun" / "programs").iterdir():
        entry.write_bytes(entry.read_bytes()[:-1] + b"?")
    assert state() == (2, 5)
    assert sorted(path.name for path in tmp_path.glob("*.fut")) == ["inner.fut", "main.fut", "outer.fut"]


def test_the_cell_magic():
    from IPython.core.interactiveshell import InteractiveShell

    shell = InteractiveShell.instance()
    for cell in [
        "%load_ext frun",
        "%%futhark\nentry double (x: i32) = 2 * x",
        "%%futhark named --backend interp\nentry double (x: i32) = 2 * x",
    ]:
        shell.run_cell(cell).raise_error()
    assert shell.run_cell("double(named.double(2))").result == 8


def test_the_command_is_installed(tmp_path):
    shutil.copy(STATISTICS.with_suffix(".fut"), tmp_path)
    shutil.copy(STATISTICS.with_suffix(".in"), tmp_path)
    assert subprocess.run([COMMAND, "test", "--no-terminal", "statistics.fut"], cwd=tmp_path).returncode == 0
    assert subprocess.run([sys.executable, "-m", "frun", "absent.fir"], capture_output=True).returncode == 2


def test_the_manual_and_the_example_run(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    for page in "README.md", "docs/python.md":
        blocks = re.findall("```python\n(.*?)```", Path(page).read_text(), re.DOTALL)
        assert blocks
        exec("".join(blocks), {})
    example = [sys.executable, "bindings/python/examples/fit.py", tmp_path / "fit.png"]
    found = re.search(r"frequency ([\d.]+)", subprocess.run(example, capture_output=True, text=True, check=True).stdout)
    assert abs(float(found[1]) - 3) < 0.02 and (tmp_path / "fit.png").read_bytes().startswith(b"\x89PNG")
