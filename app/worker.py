"""A thread for slow work, whose results its owner collects when it has time."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue

_LONGEST_CLOSING = 5.0  # s. Reading a large label set cannot be cut short, and must not keep the program from ending.


class Worker:
    """Does one piece of work at a time, in order. Its owner calls every method from one thread."""

    def __init__(self, name: str, refused: Callable[[str], None]) -> None:
        """`refused` gets the words of a ValueError or OSError from any work, and of a ValueError from its `then`."""
        self._refused = refused
        self._waiting: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._done: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._uncollected, self._is_closed = 0, False

    @property
    def is_busy(self) -> bool:
        return self._uncollected > 0

    def submit[Result](self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """`work` runs on the thread, and `then` gets its result in a later `collect`."""
        self._uncollected += 1
        self._waiting.put(partial(self._do, work, then))
        if self._thread.ident is None:
            self._thread.start()

    def collect(self) -> bool:
        """Hand over the results so far, and return whether there were any. Raises what the work did not expect."""
        collected = False
        with suppress(Empty):
            while not self._is_closed:
                hand_over = self._done.get_nowait()
                self._uncollected, collected = self._uncollected - 1, True
                try:
                    hand_over()
                except ValueError as error:
                    self._refused(str(error))
        return collected

    def close(self) -> None:
        """Work that has not begun is dropped."""
        self._is_closed = True
        self._waiting.put(lambda: None)
        if self._thread.is_alive():
            self._thread.join(_LONGEST_CLOSING)

    def _run(self) -> None:
        while True:
            work = self._waiting.get()
            if self._is_closed:
                return
            work()

    def _do[Result](self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        try:
            self._done.put(partial(then, work()))
        except (ValueError, OSError) as error:
            self._done.put(partial(self._refused, str(error)))
        except Exception as error:
            self._done.put(partial(_raise, error))


def _raise(error: Exception) -> None:
    raise error
