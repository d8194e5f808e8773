"""Servers on this machine's loopback address, and a browser that may talk to nothing else."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

SUB_PATH = "/courses/concepts/"
LAPTOP = {"width": 1280, "height": 720}
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True}
WITHOUT_PYTHON = "**/{pyodide.mjs,pyodide.*.pack,python_stdlib.zip.pack,packages.pack,engine.pack}"

# This shuts other hosts out of pages that are not opened through `Visits` too.
NO_OTHER_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def system_chromium():
    return os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=system_chromium(), args=[NO_OTHER_HOSTS, *flags])


class UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path[len(SUB_PATH) - 1 :] if path.startswith(SUB_PATH) else "/no-such-file")

    def log_message(self, *_):
        pass


class QuietServer(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A closed page drops its downloads, which is no fault."""


@contextmanager
def serve(folder, handler=UnderSubPath):
    with QuietServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@contextmanager
def jupyter_server(program, folder, settings="", **variables):
    """Run "jupyterlab" or "voila" on a folder, with settings of its own."""
    port = free_port()
    options = {
        "jupyterlab": [
            *("--allow-root", "--ip=127.0.0.1", "--IdentityProvider.token=", "--expose-app-in-browser"),
            *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly", "--ServerApp.port_retries=0"),
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LanguageServerManager.autodetect=False",
        ],
        "voila": ["--Voila.ip=127.0.0.1"],
    }[program]
    with tempfile.TemporaryDirectory() as home:
        quiet = Path(home, "lab/user-settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings")
        quiet.parent.mkdir(parents=True)
        Path(home, "labconfig").mkdir()
        Path(home, "labconfig/page_config.json").write_text(json.dumps({"buildCheck": False, "buildAvailable": False}))
        Path(home, "jupyter_server_config.py").write_text(settings)
        quiet.write_text(json.dumps({"fetchNews": "false", "checkForUpdates": False}))
        with Path(home, "log").open("w+") as log:
            command = [sys.executable, "-m", program, "--no-browser", f"--port={port}", *options]
            own = {"JUPYTER_CONFIG_DIR": home, "JUPYTER_RUNTIME_DIR": home} | variables
            server = subprocess.Popen(command, cwd=folder, env=os.environ | own, stdout=log, stderr=log)
            try:
                wait_for_server(server, port, Path(home, "log").read_text)
                yield f"http://127.0.0.1:{port}/"
            finally:
                server.terminate()
                server.wait()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def deaf_socket():
    """It holds a port that refuses every connection, for use as the proxy to all that a browser must not reach."""
    deaf = socket.socket()
    deaf.bind(("127.0.0.1", 0))
    return deaf


def wait_for_server(process, port, log=lambda: "It stopped. What it said is above."):
    while not _listening(port):
        assert process.poll() is None, log()
        time.sleep(0.1)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Visits:
    """Pages opened from one address. On leaving, there must have been no page errors and no requests elsewhere.

    Jupyter's own pages log errors of their own, so with `strict=False` these are not counted.
    """

    def __init__(self, browser, address, strict=True):
        self.browser, self.address, self.strict = browser, address, strict
        self.contexts, self.faults = [], []

    def __enter__(self):
        self.deaf = deaf_socket()
        return self

    def __exit__(self, failure, *_):
        for context in self.contexts:
            context.close()
        self.deaf.close()
        if not failure:
            self.check()

    def check(self):
        faults, self.faults = self.faults, []
        assert not faults, faults

    def open(self, path, missing=None, prepare=None, **options):
        """`missing` is a pattern of files that fail to load. `prepare` is given the context before the page opens."""
        # Routing would do as well as a proxy, but it turns the browser's caches off.
        proxy = {
            "server": f"http://127.0.0.1:{self.deaf.getsockname()[1]}",
            "bypass": f"<-loopback>,{urlsplit(self.address).netloc}",
        }
        context = self.browser.new_context(**{"viewport": LAPTOP, "proxy": proxy, **options})
        self.contexts.append(context)
        context.set_default_timeout(90_000)
        if self.strict:
            context.on("request", self._note)
        if missing:
            context.route(missing, lambda route: route.fulfill(status=404))
        if prepare:
            prepare(context)
        page = context.new_page()
        if self.strict:
            page.on("pageerror", lambda error: self.faults.append(str(error)))
        if self.strict and not missing:
            page.on("console", lambda line: line.type == "error" and self.faults.append((line.text, line.location)))
        page.goto(self.address + path)
        return page

    def _note(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.faults.append(f"asked for {request.url}")


def wait_until_live(page):
    # By default Playwright would have the browser draw sixty frames a second, to look after each.
    page.wait_for_function("!document.querySelector('.explorer:not([data-live])')", polling=30)


def unfold(page):
    page.locator(".cl-more > summary").click()


def post_to_worker(page, text):
    """The message with which the page's worker answers a request. The page itself hears of neither."""
    ask = """request => new Promise(resolve => {
        self.postToPage ??= self.postMessage;
        self.postMessage = ({ id, ...rest }) => id instanceof Function ? id(rest) : self.postToPage({ id, ...rest });
        self.onmessage({ data: { id: resolve, request } });
    })"""
    (worker,) = page.workers
    return worker.evaluate(ask, text)


def ask_worker(page, request):
    answer = post_to_worker(page, json.dumps(request))
    if "error" in answer:
        raise RuntimeError(f"{request}: {answer['error']}")
    return json.loads(answer["reply"])


def fetched_rare_modules(page):
    """Whether the page's Python has had to download the modules that the book's own code should not need."""
    (worker,) = page.workers
    return worker.evaluate("performance.getEntriesByType('resource').some(entry => entry.name.endsWith('rest.zip'))")


def spot(surface, across, down):
    """The place on the screen that is a given share of the way across and down a panel."""
    surface.evaluate("part => part.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = surface.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]
