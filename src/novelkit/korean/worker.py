"""A function that runs in a process of its own, for work that would hold the GIL."""

import atexit
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

# multiprocessing would import the whole command line again in the child, and lose the time that this wins.
_START = f"import sys; sys.path[:] = sys.argv[3:]; from {__name__} import serve; serve(*sys.argv[1:3])"


class WorkerLostError(Exception):
    pass


class Worker:
    """Calls `prepare` at once in a new process. Calls then go to the function that it returned."""

    def __init__(self, prepare: Callable[[], Callable[[Any], Any]]) -> None:
        command = [sys.executable, "-c", _START, prepare.__module__, prepare.__name__, *sys.path]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        atexit.register(self.stop)

    def __call__(self, argument: object) -> Any:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        try:
            pickle.dump(argument, requests)
            requests.flush()
            return pickle.load(replies)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError) as error:
            self.stop()
            raise WorkerLostError from error
        except BaseException:
            # After Ctrl-C, the reply to this call would be taken for the reply to the next.
            self.stop()
            raise

    def stop(self) -> None:
        self.disown()
        self._process.kill()
        with suppress(OSError), self._process:
            pass

    def disown(self) -> None:
        """For a forked child, whose exit must not stop its parent's worker."""
        atexit.unregister(self.stop)


def serve(module: str, name: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    function = getattr(import_module(module), name)()
    with suppress(EOFError):
        while True:
            pickle.dump(function(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
