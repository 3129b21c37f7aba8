import pytest
from studio_driver import PATIENCE, Running, Window


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "원고").mkdir()
    return path


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Starts a studio in this process, on a free port."""
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "data"))
    started = []

    def call(path, **options):
        started.append(Running(path, **options))
        return started[-1]

    yield call
    for studio in started:
        studio.stop()


@pytest.fixture
def serve(start, folder):
    """Writes the episodes, and starts a studio on their folder."""

    def call(files, **options):
        for name, content in files.items():
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return start(folder, **options)

    return call


@pytest.fixture
def visit(browser, start):
    """Opens a tab. An error in the page, or a request to anywhere but a studio, fails the test."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(PATIENCE * 1000)
    problems = []
    context.on("weberror", lambda error: problems.append(error.error))
    context.on("console", lambda line: "Content Security" in line.text and problems.append(line.text))
    context.on("request", lambda each: "http://127.0.0.1:" in each.url or problems.append(each.url))

    def call(studio, size=None):
        page = context.new_page()
        if size:
            page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        page.goto(studio.link)
        return Window(page).settle()

    yield call
    context.close()
    assert problems == []
