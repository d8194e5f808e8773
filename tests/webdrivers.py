"""Debian's Firefox and WebKit, which Playwright cannot drive. Every host but the loopback is behind a dead proxy.

Firefox speaks WebDriver BiDi and WebKit the older WebDriver. Selenium would need geckodriver, which Debian lacks.
"""

import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from browsing import LAPTOP, deaf_socket, free_port, wait_for_server
from websockets.sync.client import connect

FIREFOX = shutil.which("firefox-esr")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
KEYS = {"Control": "\ue009", "Enter": "\ue006", "Escape": "\ue00c", "ArrowRight": "\ue014"}
PATIENCE = 90  # seconds
# As in Chromium, a test's page does not live long enough to repay optimising its code.
WEBKIT_SETTINGS = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0", "JSC_useFTLJIT": "0"}
FIREFOX_SETTINGS = {
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "network.dns.disabled": True,
}


class Tab:
    """What a reader does. A subclass has `goto(address)`, `evaluate(expression)` and `act(source)`."""

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, f"Never true: {expression}"
            time.sleep(0.05)

    def wait_for_text(self, selector, text):
        self.wait_for(f"document.querySelector({selector!r})?.textContent.includes({json.dumps(text)})")

    def scroll_to(self, selector):
        self.wait_for(f"document.querySelector({selector!r})")
        self.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'center', behavior: 'instant'}})")

    def click(self, selector):
        self.scroll_to(selector)
        box = self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect()")
        middle = {"x": round(box["x"] + box["width"] / 2), "y": round(box["y"] + box["height"] / 2)}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act({"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", **middle}, *press]})

    def press(self, *chords):
        """Each is a character, a key's name, or names joined by "-"."""
        actions = []
        for chord in chords:
            keys = [KEYS.get(name, name) for name in (chord.split("-") if len(chord) > 1 else [chord])]
            actions += [{"type": "keyDown", "value": key} for key in keys]
            actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.act({"type": "key", "id": "keyboard", "actions": actions})


class FirefoxTab(Tab):
    def __init__(self, connection):
        self.connection = connection
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.context, viewport=LAPTOP)

    def send(self, method, **params):
        self.connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.connection.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, address):
        self.send("browsingContext.navigate", context=self.context, url=address, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        reply = self.send("script.evaluate", target={"context": self.context}, **script)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def act(self, source):
        self.send("input.performActions", context=self.context, actions=[source])


class WebKitTab(Tab):
    def __init__(self, port, proxy):
        self.port, self.session = port, ""
        dead = dict.fromkeys(["httpProxy", "sslProxy"], f"127.0.0.1:{proxy}")
        wanted = {"proxy": {"proxyType": "manual", "noProxy": ["127.0.0.1"], **dead}}
        self.session = "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]
        self.send("/window/rect", width=LAPTOP["width"], height=LAPTOP["height"])

    def send(self, command, **params):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("POST", f"/session{self.session}{command}", json.dumps(params))
        with connection.getresponse() as response:
            reply = json.load(response)
        assert response.status == 200, reply
        return reply["value"]

    def goto(self, address):
        self.send("/url", url=address)

    def evaluate(self, expression):
        return json.loads(self.send("/execute/sync", script=f"return JSON.stringify(({expression}) ?? null)", args=[]))

    def act(self, source):
        self.send("/actions", actions=[source])


@contextmanager
def _running(*command, **options):
    """A program, which ends with all that it has started."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def _apart():
    """A home folder, and the port of a dead proxy."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, deaf_socket() as deaf:
        yield home, deaf.getsockname()[1]


@contextmanager
def firefox():
    with _apart() as (home, proxy):
        settings = {"type": 1, "failover_direct": False, "allow_bypass": False}
        settings |= {"http": "127.0.0.1", "http_port": proxy, "ssl": "127.0.0.1", "ssl_port": proxy}
        settings = {f"network.proxy.{name}": value for name, value in settings.items()} | FIREFOX_SETTINGS
        lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in settings.items()]
        Path(home, "user.js").write_text("\n".join(lines))
        port = free_port()
        options = ["--headless", "--no-remote", "--profile", home, f"--remote-debugging-port={port}"]
        with _running(FIREFOX, *options, env={"HOME": home, "PATH": os.environ["PATH"]}) as process:
            wait_for_server(process, port)
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None, open_timeout=PATIENCE) as link:
                yield FirefoxTab(link)


@contextmanager
def webkit():
    with _apart() as (home, proxy), ExitStack() as stack:
        options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "{width}x{height}x24".format(**LAPTOP)]
        screen = stack.enter_context(_running("Xvfb", *options, stdout=subprocess.PIPE, text=True))
        own = {"HOME": home, "DISPLAY": f":{screen.stdout.readline().strip()}", **WEBKIT_SETTINGS}
        port = free_port()
        wait_for_server(stack.enter_context(_running(WEBKIT, "--host=127.0.0.1", f"--port={port}", env=own)), port)
        yield WebKitTab(port, proxy)
