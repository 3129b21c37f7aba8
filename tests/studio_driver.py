"""A running studio, and a writer at its window."""

import json
import time
from http.client import HTTPConnection
from threading import Thread
from urllib.parse import urlsplit

from novelkit.studio.server import Server
from novelkit.studio.session import Session

# In seconds. The first analysis loads Kiwi, on a machine that may be busy.
PATIENCE = 60


class Running:
    def __init__(self, path, port=0, llm=False, settings=None, **more_settings):
        self.session = Session(path, settings or more_settings, llm=llm)
        self._server = Server(self.session, port)
        self.link = self._server.link
        self.port, self.root = urlsplit(self.link).port, urlsplit(self.link).path
        self._thread = Thread(target=self._server.serve_forever, daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        self.session.close()

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, body, {name.replace("_", "-"): v for name, v in headers.items()})
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def ask(self, operation, **fields):
        status, body = self.request("POST", f"{self.root}api/{operation}", json.dumps(fields))
        return status, json.loads(body)

    def call(self, operation, **fields):
        status, reply = self.ask(operation, **fields)
        assert status == 200, reply
        return reply

    def unsaved(self):
        return [each.text for each in self.session.unsaved.all()]


class Window:
    def __init__(self, page):
        self.page, self.keyboard = page, page.keyboard
        page.on("dialog", lambda dialog: dialog.accept())
        self._devtools = page.context.new_cdp_session(page)

    def settle(self):
        """Waits until the marks are those of the present text."""
        self.page.wait_for_selector(".bottom[aria-busy=false]", state="attached")
        return self

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(25)

    @property
    def text(self):
        """Of a text that is short enough for the editor to draw whole."""
        lines = "all => all.map(line => line.querySelector('.cm-placeholder') ? '' : line.textContent)"
        return "\n".join(self.page.locator(".cm-line").evaluate_all(lines))

    @property
    def marks(self):
        return self.page.locator("mark").all_text_contents()

    @property
    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def press(self, *keys):
        for key in keys:
            self.keyboard.press(key)

    def click(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name).first.click()

    def see(self, words, within="body"):
        self.page.locator(within).get_by_text(words).first.wait_for()

    def go_to_end(self):
        self.page.focus(".cm-content")
        self.press("Control+End")

    def append(self, text):
        self.go_to_end()
        self.keyboard.insert_text(text)

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.focus(".cm-content")
        self.press("Control+v")

    def compose(self, *steps):
        """As an input method does. `keyboard.insert_text` commits the syllable."""
        for step in steps:
            fields = {"text": step, "selectionStart": len(step), "selectionEnd": len(step)}
            self._devtools.send("Input.imeSetComposition", fields)

    def save(self):
        self.press("Control+s")
        self.see("저장됨", ".tools")

    def reload(self):
        self.page.reload()
        self.settle()
