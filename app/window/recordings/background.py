"""Slow work that has nothing to do with the arm."""

import multiprocessing
from contextlib import closing, suppress

from PySide6.QtCore import QThread, Signal

from app.window.recordings.work import Work, do

_SPAWN = multiprocessing.get_context("spawn")


class BackgroundProcess(QThread):
    """It runs in a process of its own: on a thread, it would take the interpreter from the control loop."""

    made = Signal(object)
    failed = Signal(str)

    def begin(self, work: Work) -> None:
        self._work = work
        self.start()

    def run(self) -> None:
        results, far_end = _SPAWN.Pipe(duplex=False)
        process = _SPAWN.Process(target=do, args=(self._work, far_end), daemon=True)
        process.start()
        far_end.close()
        with closing(results), suppress(EOFError):
            while not self.isInterruptionRequested():
                if results.poll(0.05):
                    news = results.recv()
                    self.failed.emit(str(news)) if isinstance(news, Exception) else self.made.emit(news)
            process.kill()
            self.failed.emit("Cancelled.")
        process.join()
