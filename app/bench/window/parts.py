"""The window under measurement. `capgrasp bench window` runs each part in a process of its own, and reads its line."""

import json
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QWidget

Figures = dict[str, float]


def wait_until(condition: Callable[[], object], seconds: float = 120, every_ms: int = 20) -> None:
    """With the event loop running as it does for a user."""
    loop, deadline = QEventLoop(), time.monotonic() + seconds
    timer = QTimer(interval=every_ms)
    met = False

    def look() -> None:
        nonlocal met
        met = bool(condition())
        if met or time.monotonic() > deadline:
            timer.stop()
            loop.quit()

    timer.timeout.connect(look)
    timer.start()
    loop.exec()
    if not met:
        raise TimeoutError("the window did not get there in time")


def bare(application: QApplication) -> Figures:
    """The baseline for a launch: Qt with one label."""
    window = QLabel("capgrasp")
    window.show()
    return _shown(window)


def launch(application: QApplication) -> Figures:
    from app.cells.choose import Choice
    from app.window.launch import opened

    with opened(application, Choice()) as window:
        figures = _shown(window)
        wait_until(window.run_page.start_button.isEnabled)
        return figures | {"ready_at": time.monotonic()}


def job(application: QApplication, picks: str, pace: str) -> Figures:
    """Picks in the simulated cell, recording as it does by default."""
    import numpy as np
    import psutil

    from app.cells.choose import Choice
    from app.window.launch import opened

    with opened(application, Choice(seed=1)) as window:
        window.monitor.real_time = pace == "real"
        page, view, wanted = window.run_page, window.views.wrist, int(picks)
        wait_until(page.start_button.isEnabled)
        page.job.setCurrentIndex(2)
        page.start_button.click()
        wait_until(lambda: view.snapshot.servoing)
        began, turned_at, clock = time.monotonic(), time.monotonic(), view.snapshot.time
        gaps, sizes = np.zeros(10_000, int), dict[int, float]()  # gaps by the millisecond, so that they take no room

        def done() -> bool:
            nonlocal turned_at
            gaps[min(int(1e3 * (time.monotonic() - turned_at)), len(gaps) - 1)] += 1
            if page.attempts.made not in sizes:
                sizes[page.attempts.made] = psutil.Process().memory_info().rss / 1e6
            turned_at = time.monotonic()
            return page.attempts.made >= wanted or window.state.activity is None

        wait_until(done, 30 * wanted, every_ms=5)
        return {
            "picks": page.attempts.made,
            "longest_stall_ms": int(gaps.nonzero()[0][-1]),
            "of_real_time": (view.snapshot.time - clock) / (time.monotonic() - began),
            "early_mb": max(size for made, size in sizes.items() if made <= max(1, wanted // 5)),
            "late_mb": max(sizes.values()),
        }


def stop(application: QApplication, presses: str) -> Figures:
    """From the press until the served controller, behind the real drivers, is told to stand still for good."""
    from platformdirs import user_data_path

    from app.bench.cell.processes import SimulatorProcess
    from app.cells.choose import Choice
    from app.window.launch import opened

    delays, file = [], Path(user_data_path("capgrasp")) / "cell.toml"
    with closing(SimulatorProcess(file, "--seed", 1)) as robot, opened(application, Choice(file)) as window:
        for _ in range(int(presses)):
            wait_until(window.run_page.start_button.isEnabled)
            window.run_page.start_button.click()
            wait_until(lambda: robot.do()["speed"] > 0.1, every_ms=47)
            pressed_at = time.monotonic()
            window.banner.stop_button.click()
            wait_until(window.run_page.start_button.isEnabled)
            delays.append(1e3 * (robot.do()["braking_since"] - pressed_at))
    return {"presses": len(delays), "median_ms": sorted(delays)[len(delays) // 2], "slowest_ms": max(delays)}


def _shown(window: QWidget) -> Figures:
    wait_until(lambda: window.windowHandle().isExposed(), every_ms=0)
    window.repaint()
    return {"shown_at": time.monotonic()}


def main() -> None:
    parts: dict[str, Callable[..., Figures]] = {"bare": bare, "launch": launch, "job": job, "stop": stop}
    print(json.dumps(parts[sys.argv[1]](QApplication(["capgrasp"]), *sys.argv[2:])))
