"""Keeping numpy's matrix products on one thread.

The tagger's are small. BLAS would share them among threads that spin while they wait, which on a busy machine
takes eight times the CPU.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController

_controller = cache(ThreadpoolController)
# The limit is the whole process's, so callers take turns, or one would restore another's limit for good.
_lock = threading.Lock()


@contextmanager
def single_threaded() -> Iterator[None]:
    with _lock, _controller().limit(limits=1, user_api="blas"):
        yield


def _unlock_after_fork() -> None:
    global _lock
    _lock = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unlock_after_fork)
