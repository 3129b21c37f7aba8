import sys

import pytest


@pytest.mark.parametrize(("command", "module"), [("lsp", "pygls"), ("mcp", "mcp")])
def test_a_missing_extra_gets_one_line(run, monkeypatch, command, module):
    monkeypatch.setitem(sys.modules, module, None)
    outcome = run(command)
    assert (outcome.code, outcome.out) == (2, "")
    (line,) = outcome.err.splitlines()
    assert f'pip install ".[{command}]"' in line
