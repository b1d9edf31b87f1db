"""Time frun's Python package beside futhark-ffi, NumPy and Numba, from NumPy arrays to NumPy arrays.

It needs `futhark`, a C compiler, and the packages frun, futhark-ffi, setuptools and numba. Each time is the best of
seven rounds, in which the rivals take turns.
"""

import importlib
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from futhark_ffi import Futhark
from numba import njit, prange
from numpy.typing import NDArray

import frun

SOURCE = Path(__file__).with_name("kernels.fut")
ROUNDS = 7
Array = NDArray[Any]


def through_ffi(backend: str, folder: str) -> Any:
    name = f"kernels_{backend}"
    subprocess.run(["futhark", backend, "--library", SOURCE.resolve(), "-o", name], cwd=folder, check=True)
    build = Path(sys.executable).with_name("build_futhark_ffi")
    subprocess.run([build, name], cwd=folder, check=True, capture_output=True)
    importlib.invalidate_caches()
    return Futhark(importlib.import_module(f"_{name}"))


def numpy_distances(points: Array) -> Any:
    return np.sqrt(((points[:, None] - points[None]) ** 2).sum(axis=2))


def numpy_diffuse(steps: int, grid: Array) -> Array:
    grid = grid.copy()
    for _ in range(steps):
        grid[1:-1, 1:-1] = 0.25 * (grid[:-2, 1:-1] + grid[2:, 1:-1] + grid[1:-1, :-2] + grid[1:-1, 2:])
    return grid


def numpy_density(width: float, samples: Array, places: Array) -> Any:
    return np.exp(-0.5 * ((places[:, None] - samples) / width) ** 2).sum(axis=1)


def loop_distances(points: Array) -> Array:
    result = np.empty((len(points), len(points)), np.float32)
    for i in prange(len(points)):
        for j in range(len(points)):
            total = np.float32(0)
            for k in range(points.shape[1]):
                total += (points[i, k] - points[j, k]) ** 2
            result[i, j] = np.sqrt(total)
    return result


def loop_diffuse(steps: int, grid: Array) -> Array:
    old, new = grid.copy(), grid.copy()
    for _ in range(steps):
        for i in prange(1, old.shape[0] - 1):
            for j in range(1, old.shape[1] - 1):
                new[i, j] = np.float32(0.25) * (old[i - 1, j] + old[i + 1, j] + old[i, j - 1] + old[i, j + 1])
        old, new = new, old
    return old


def loop_density(width: float, samples: Array, places: Array) -> Array:
    result = np.empty(len(places))
    for i in prange(len(places)):
        total = 0.0
        for sample in samples:
            total += np.exp(-0.5 * ((places[i] - sample) / width) ** 2)
        result[i] = total
    return result


def row(name: str, rivals: list[Callable[[], Any]]) -> None:
    for rival in rivals:
        np.testing.assert_allclose(rival(), rivals[-1](), rtol=1e-4)
    counts = [timeit.Timer(rival).autorange()[0] for rival in rivals]
    best = [float("inf")] * len(rivals)
    for _ in range(ROUNDS):
        for position, (rival, count) in enumerate(zip(rivals, counts, strict=True)):
            time.sleep(0.05)  # The last rival's threads may still be spinning.
            best[position] = min(best[position], timeit.timeit(rival, number=count) / count)
    times = " | ".join(f"{seconds * 1e6:,.{2 if seconds < 1e-4 else 0}f}" for seconds in best)
    print(f"| {name} | {times} | {min(best[:-1]) / best[-1]:.1f} |", flush=True)


def main() -> None:
    model, random = frun.load(SOURCE), np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder:
        sys.path.append(folder)
        c, multicore = through_ffi("c", folder), through_ffi("multicore", folder)

    print("| µs | futhark-ffi, `c` | futhark-ffi, `multicore` | frun | times the faster |\n|---|--:|--:|--:|--:|")
    row("add one to a scalar", [lambda: c.successor(1), lambda: multicore.successor(1), lambda: model.successor(1)])

    def scaling(xs: Array) -> list[Callable[[], Any]]:
        return [
            lambda: c.from_futhark(c.scale(2.0, xs)),
            lambda: multicore.from_futhark(multicore.scale(2.0, xs)),
            lambda: model.scale(2.0, xs),
        ]

    for size in 100, 10_000_000:
        row(f"scale {size:,} `f64`s", scaling(random.random(size)))

    def kernel(name: str, plain: Callable[..., Any], loops: Callable[..., Any], entry: frun.Entry, *args: Any) -> None:
        jitted = njit(parallel=True, fastmath=True)(loops)
        row(name, [lambda: plain(*args), lambda: jitted(*args), lambda: entry(*args)])

    print("\n| µs | NumPy | Numba | frun | times the faster |\n|---|--:|--:|--:|--:|")
    points, grid = random.random((2000, 16), np.float32), random.random((1024, 1024), np.float32)
    kernel("distances of 2,000 points in 16 dimensions", numpy_distances, loop_distances, model.distances, points)
    kernel("50 steps of diffusion on 1,024² cells", numpy_diffuse, loop_diffuse, model.diffuse, 50, grid)
    samples, places = random.normal(size=20_000), np.linspace(-3, 3, 500)
    kernel("density of 20,000 samples at 500 places", numpy_density, loop_density, model.density, 0.3, samples, places)


if __name__ == "__main__":
    main()
