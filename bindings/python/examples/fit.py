"""Fits a damped oscillation to noisy samples, with Futhark's reverse-mode differentiation, and plots it.

usage: python fit.py [PICTURE]
"""

import sys
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import frun

fit = frun.load(Path(__file__).with_name("fit.fut"))

times = np.linspace(0, 6, 20_000)
truth = {"amplitude": 2, "damping": 0.4, "frequency": 3, "phase": 0.5}
samples = fit.predict(truth, times) + np.random.default_rng(0).normal(0, 0.2, len(times))

state, losses = fit.start({"amplitude": 1, "damping": 1, "frequency": 2.5, "phase": 0}), []
for _ in range(300):
    state, loss = fit.step(state, times, samples, rate=0.05)
    losses.append(loss)
print(", ".join(f"{name} {value:.3f}" for name, value in vars(state.model).items()))

figure = Figure(figsize=(10, 4), layout="constrained")
curve, descent = figure.subplots(1, 2)
curve.plot(times[::20], samples[::20], ".", color="silver", label="samples")
curve.plot(times, fit.predict(state.model, times), label="fit")
curve.set(xlabel="time")
curve.legend()
descent.semilogy(losses)
descent.set(xlabel="step", ylabel="mean squared error")
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "fit.png")
