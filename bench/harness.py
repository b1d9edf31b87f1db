"""Builds the benchmark programs and their inputs, and runs them. `race` and `footprint` share it."""

import os
import re
import resource
import shlex
import statistics
import subprocess
import tempfile
import zlib
from collections.abc import Sequence
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "programs"
MEMORY_BYTES = 12 << 30  # PoCL takes its device memory from the host and can exhaust it
TIMEOUT_SECONDS = 120

Command = Sequence[str | Path]


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))


def made(target: Path, command: Command, cflags: str | None = None) -> Path | None:
    """Runs `command` unless `target` exists; None where it fails."""
    refused = target.with_name(target.name + ".refused")
    if not target.exists() and not refused.exists():
        environment = {**os.environ, **({"CFLAGS": cflags} if cflags else {})}
        done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, env=environment, check=False)
        if done.returncode != 0:
            refused.write_bytes(done.stderr)
        elif not target.exists():
            target.write_bytes(done.stdout)
    return target if target.exists() else None


def needed(target: Path, command: Command) -> Path:
    if not made(target, command):
        raise SystemExit(f"{shlex.join(map(str, command))} failed; see {target}.refused")
    return target


class Benchmark:
    """A program, with a folder for all that is made from it."""

    def __init__(self, source: Path) -> None:
        self.source, self.name = source.resolve(), source.stem
        text = source.read_text()
        self.work = Path(tempfile.gettempdir()) / "frun-race" / f"{self.name}-{zlib.crc32(text.encode()):08x}"
        self.work.mkdir(parents=True, exist_ok=True)
        recipe = re.search(r"-- dataset: *(.*)", text)
        if not recipe:
            raise SystemExit(f"{source} has no `-- dataset:` line")
        self.recipe: str = recipe[1]
        self.result = self.work / "result"

    def generated(self, name: str, recipe: str) -> Path:
        return needed(self.work / name, ["futhark", "dataset", "-b", *shlex.split(recipe)])

    def input(self) -> Path:
        if self.recipe.startswith("@"):
            return self.source.parent / self.recipe[1:]
        return self.generated("input", self.recipe)

    def ir(self, representation: str = "standard") -> Path:
        return needed(self.work / f"{representation}.fir", ["futhark", "dev", "-w", f"--{representation}", self.source])

    def peer(self, name: str, backend: str, cflags: str | None = None) -> Path | None:
        return made(self.work / name, ["futhark", backend, "-w", self.source, "-o", self.work / name], cflags)

    def multicore(self) -> Path:
        return needed(
            self.work / "multicore", ["futhark", "multicore", "-w", self.source, "-o", self.work / "multicore"]
        )

    def milliseconds(self, command: Command, runs: int, given: Path | None = None) -> float | None:
        """The median time of `command`, which leaves what it prints in `result`; None where it fails."""
        times = self.work / "times"
        with open(given or self.input(), "rb") as data, open(self.result, "wb") as result:
            try:
                subprocess.run(
                    [*command, "-b", "-r", str(runs), "-t", times],
                    stdin=data,
                    stdout=result,
                    stderr=subprocess.PIPE,
                    timeout=TIMEOUT_SECONDS,
                    preexec_fn=cap_memory,
                    check=True,
                )
            except subprocess.SubprocessError:
                return None
        return statistics.median(map(int, times.read_text().split())) / 1000

    def expected(self) -> Path:
        """What `futhark multicore` gives. Making it overwrites `result`."""
        expected = self.work / "expected"
        if not expected.exists():
            if self.milliseconds([self.multicore()], 1) is None:
                raise SystemExit(f"futhark multicore fails on {self.name}")
            self.result.rename(expected)
        return expected


def benchmarks(folder: Path, only: str) -> list[Benchmark]:
    return [Benchmark(source) for source in sorted(folder.glob("*.fut")) if re.search(only, source.stem)]
