#!/usr/bin/env python3
"""Test and time frun on this machine's OpenCL device, with what `bench/gpu` has packed into this folder.

It writes one table: whether each result is right, and each benchmark's time beside that of `futhark opencl`. A time is
the median of five runs, without compiling, reading or printing. Integers must be equal, and floats within 0.2% of their
array's largest. What there is no time for is marked `not run`. The exit status says whether all that ran was right.
"""

from __future__ import annotations

import argparse
import json
import math
import operator
import os
import re
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
FRUN = str(HERE / "frun")
TOLERANCE = 0.002
RUNS = 5
LONGEST_STEP_SECONDS = 60
SAMPLE_SHARE = 0.3  # of the time
LAST_COMPARISON_SECONDS = 15
FLOAT_CODES = {"f16": "e", "f32": "f", "f64": "d"}
RIGHT, NOT_RUN = "right", "not run"


@dataclass
class Case:
    name: str
    entry: str
    program: str
    input: str
    output: str
    error: str | None


@dataclass
class Row:
    name: str
    verdict: str
    own: float | None = None
    peer: float | str = ""


class Failed(Exception):
    """Holds the verdict."""


def values(data: bytes) -> Iterator[tuple[str, tuple[int, ...], bytes]]:
    """The type, shape and elements of each value in Futhark's binary format."""
    at = 0
    while (at := data.find(b"b\x02", at)) >= 0:
        rank, kind = data[at + 2], data[at + 3 : at + 7].decode().strip()
        shape = struct.unpack_from(f"<{rank}Q", data, at + 7)
        start = at + 7 + 8 * rank
        at = start + math.prod(shape) * (1 if kind == "bool" else int(kind[1:]) // 8)
        yield kind, shape, data[start:at]


def are_close(found: Sequence[float], expected: Sequence[float]) -> bool:
    slack = TOLERANCE * max(1.0, max(map(abs, filter(math.isfinite, expected)), default=0.0))
    if all(map(slack.__ge__, map(abs, map(operator.sub, found, expected)))):
        return True
    return all(x == y or abs(x - y) <= slack or (math.isnan(x) and math.isnan(y)) for x, y in zip(found, expected))  # noqa: B905


def verdict(found: bytes, expected: bytes) -> str:
    ours, theirs = list(values(found)), list(values(expected))
    if [value[:2] for value in ours] != [value[:2] for value in theirs]:
        return "WRONG types or shapes"
    for number, (kind, shape, elements) in enumerate(ours):
        if elements != theirs[number][2]:
            layout = f"<{math.prod(shape)}{FLOAT_CODES.get(kind)}"
            both = (struct.unpack(layout, data) for data in (elements, theirs[number][2]))
            if kind not in FLOAT_CODES or not are_close(*both):
                return f"WRONG result {number}"
    return RIGHT


def output_of(command: list[str], given: Path, deadline: float) -> bytes:
    seconds = min(LONGEST_STEP_SECONDS, deadline - time.monotonic())
    try:
        if seconds <= 0:
            raise Failed(NOT_RUN)
        with given.open("rb") as data:
            done = subprocess.run([*command, "-b"], stdin=data, capture_output=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        raise Failed(NOT_RUN if seconds < LONGEST_STEP_SECONDS else f"FAILS: no answer in {seconds} s") from None
    except OSError as error:
        raise Failed(f"FAILS: {error}") from None
    if done.returncode != 0:
        raise Failed(f"FAILS with status {done.returncode}: {done.stderr.decode(errors='replace')}")
    return done.stdout


def check(case: Case, flags: list[str], deadline: float) -> Row:
    name = f"{case.name}: {case.entry}"
    try:
        found = output_of([FRUN, str(HERE / case.program), "-e", case.entry, *flags], HERE / case.input, deadline)
    except Failed as failure:
        text = str(failure)
        is_expected = case.error is not None and "status 1:" in text and re.search(case.error, text, re.S)
        return Row(name, RIGHT if is_expected else text)
    return Row(name, verdict(found, (HERE / case.output).read_bytes()) if case.error is None else "WRONG: no error")


def race(name: str, flags: list[str], device: list[str], scratch: Path, deadline: float) -> Row:
    folder, given, times = HERE / "benchmarks" / name, scratch / "input", scratch / "times"

    def timed(command: list[str]) -> tuple[str, float]:
        found = output_of([*command, "-r", str(RUNS), "-t", str(times)], given, deadline)
        return verdict(found, expected), statistics.median(map(int, times.read_text().split())) / 1000

    try:
        given.write_bytes(output_of([FRUN, str(folder / "generator.fir")], Path(os.devnull), deadline))
        expected = output_of([str(folder / "multicore")], given, deadline)
        row = Row(name, *timed([FRUN, str(folder / "program.fir"), *flags]))
    except Failed as failure:
        return Row(name, str(failure))
    try:
        outcome, milliseconds = timed([str(folder / "opencl"), *device])
        row.peer = milliseconds if outcome == RIGHT else "wrong"
    except Failed as failure:
        row.peer = NOT_RUN if str(failure) == NOT_RUN else "fails"
    return row


def line(row: Row) -> str:
    ratio = row.peer / row.own if isinstance(row.peer, float) and row.own else None
    cells = [f"{cell:.2f}" if isinstance(cell, float) else cell or "" for cell in (row.own, row.peer, ratio)]
    return f"| {row.name} | {' '.join(row.verdict.replace('|', '/').split())[:200]} | {' | '.join(cells)} |"


def summary(rows: list[Row]) -> str:
    right, left = (sum(row.verdict == verdict for row in rows) for verdict in (RIGHT, NOT_RUN))
    timed = [(row.peer, row.own) for row in rows if row.verdict == RIGHT]
    ratios = [peer / own for peer, own in timed if isinstance(peer, float) and peer and own]
    text = f"{right} right, {len(rows) - right - left} wrong or failed, {left} not run."
    if ratios:
        text += f" On {len(ratios)} benchmarks frun is {statistics.geometric_mean(ratios):.2f} times as fast as Futhark"
        text += f" in the geometric mean, and {min(ratios):.2f} at worst."
    return text


def chosen_device(wish: str) -> str:
    """The name of the first GPU that matches, or else of the first device. Futhark's own choice may differ."""
    done = subprocess.run([FRUN, "--list-devices"], capture_output=True, text=True, check=False)
    devices = re.findall(r"^#\d+ (.*) \((GPU|CPU|accelerator), platform", done.stdout, re.M)
    matching = [(kind != "GPU", str(name)) for name, kind in devices if wish.lower() in name.lower()]
    if not matching:
        raise SystemExit(f"no OpenCL device matches:\n{done.stdout}{done.stderr}")
    return min(matching, key=operator.itemgetter(0))[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--device", default="", help="part of its name")
    parser.add_argument("--seconds", type=float, default=480, help="for all of it")
    parser.add_argument("--only", default="", help="programs whose name matches")
    parser.add_argument("--table", type=Path, default=Path("results.md"))
    args = parser.parse_args()
    began, contents = time.monotonic(), json.loads((HERE / "contents.json").read_text())
    name = chosen_device(args.device)
    flags, rows = ["--backend=opencl", "-d", name], []

    with args.table.open("w") as table, tempfile.TemporaryDirectory() as scratch:

        def write(text: str) -> None:
            for file in (table, sys.stdout):
                print(text, file=file, flush=True)

        write(f"On {name}:\n\n| program | result | frun, ms | `futhark opencl`, ms | times |\n|---|---|--:|--:|--:|")
        cases = [Case(**case) for case in contents["cases"] if re.search(args.only, case["name"])]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
            for row in pool.map(lambda case: check(case, flags, began + SAMPLE_SHARE * args.seconds), cases):
                rows.append(row)
                write(line(row))
        deadline = began + args.seconds - LAST_COMPARISON_SECONDS
        for benchmark in filter(re.compile(args.only).search, contents["benchmarks"]):
            rows.append(race(benchmark, flags, ["-d", name], Path(scratch), deadline))
            write(line(rows[-1]))
        write(f"\n{summary(rows)} It took {time.monotonic() - began:.0f} s.")
    verdicts = {row.verdict for row in rows}
    return 0 if verdicts - {NOT_RUN} == {RIGHT} else 1


if __name__ == "__main__":
    sys.exit(main())
