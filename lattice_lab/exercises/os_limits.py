"""What the guard needs from the operating system: a heartbeat, and a hold on memory."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib import import_module
from types import FrameType

from ..limits import installed

if sys.platform == "linux":
    import resource

BEAT_SECONDS = 0.02

# Python 3.11 crashes if a recursion through compiled code, such as a cache, fills the system's
# stack. Later versions raise RecursionError. Windows has a quarter of the others' stack.
if sys.version_info >= (3, 12):
    HIGHEST_RECURSION_LIMIT = sys.maxsize
else:
    HIGHEST_RECURSION_LIMIT = 4_000 if sys.platform == "win32" else 20_000

OnBeat = Callable[[FrameType | None], bool]


def heartbeat(should_stop: OnBeat, error: type[BaseException]) -> AbstractContextManager[None]:
    """Keep asking should_stop(the running frame), and raise the error there when it says so."""
    if sys.platform == "emscripten":  # no signals and no threads; the page can end its worker
        return nullcontext()
    if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
        return _by_signal(should_stop, error)
    return _by_thread(should_stop, error)


@contextmanager
def _by_signal(should_stop: OnBeat, error: type[BaseException]) -> Iterator[None]:
    """A signal also breaks into a wait, or into arithmetic on huge numbers."""

    def beat(_signal: int, frame: FrameType | None) -> None:
        if should_stop(frame):
            raise error

    handler = signal.signal(signal.SIGALRM, beat)
    timer = signal.setitimer(signal.ITIMER_REAL, BEAT_SECONDS, BEAT_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler or signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, *timer)


@contextmanager
def _by_thread(should_stop: OnBeat, error: type[BaseException]) -> Iterator[None]:
    """For Windows, and for a check that is not on the main thread."""
    import ctypes

    watched, finished = threading.get_ident(), threading.Event()

    def beat() -> None:
        while not finished.wait(BEAT_SECONDS):
            if should_stop(sys._current_frames().get(watched)):
                raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in(ctypes.c_ulong(watched), ctypes.py_object(error))

    watcher = threading.Thread(target=beat, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()


class Memory:
    """Measures the memory taken since it was made and, on Linux, can refuse to give more.

    Without psutil it sees no growth, and refuses nothing.
    """

    def __init__(self) -> None:
        self._process = import_module("psutil").Process() if installed("psutil") else None
        self._at_first = self._process.memory_info().rss if self._process else 0
        if sys.platform == "linux":
            self._usual_limits = resource.getrlimit(resource.RLIMIT_DATA)

    def taken(self) -> int:
        """The growth so far, in bytes."""
        return int(self._process.memory_info().rss - self._at_first) if self._process else 0

    def cap(self, more_bytes: int | None) -> None:
        """Make a request that goes past this much more raise MemoryError. None lifts the cap."""
        if sys.platform == "linux" and self._process:
            soft, hard = self._usual_limits
            if more_bytes is not None:
                most = self._process.memory_info().data + more_bytes
                soft = most if soft == resource.RLIM_INFINITY else min(most, soft)
            resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
