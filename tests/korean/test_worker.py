import os
import pickle

import pytest

from novelkit.core.span import Span
from novelkit.korean import morphology
from novelkit.korean.worker import Worker, WorkerLostError


def prepare():
    """Only its name matters: the worker imports the real one."""


prepare.__module__, prepare.__name__ = "worker_subject", "prepare"


@pytest.fixture
def worker(tmp_path, monkeypatch):
    source = "import os\ndef prepare():\n    return lambda number: (1 / number, os.getpid())\n"
    (tmp_path / "worker_subject.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    started = Worker(prepare)
    yield started
    started.stop()


def test_calls_run_in_one_other_process(worker):
    (half, first), (quarter, second) = worker(2), worker(4)
    assert (half, quarter) == (0.5, 0.25)
    assert first == second != os.getpid()


def test_an_interrupted_call_never_answers_the_next(worker, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(pickle, "load", interrupt)
        worker(2)
    with pytest.raises(WorkerLostError):
        worker(4)


def test_morphology_goes_on_without_a_worker_that_died(worker, monkeypatch):
    analyzer = morphology._Analyzer()
    analyzer._kiwi = worker
    monkeypatch.setattr(morphology, "_analyzer", analyzer)
    (tokens,) = morphology.tokenize("비가 왔다", [Span(0, 5)])
    assert [token.form for token in tokens] == ["비", "가", "오", "었", "다"]
