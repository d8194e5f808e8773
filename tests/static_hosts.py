"""Hosts that treat the site's files in different ways, all on this machine's loopback address."""

import gzip
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from browsing import UnderSubPath, free_port, wait_for_server

# `make browsers` unpacks Debian's package into the virtual environment, unless it is installed.
NGINX = next((root for root in (Path(sys.prefix, "nginx"), Path("/")) if (root / "usr/sbin/nginx").exists()), None)


def counting(sent, handler=UnderSubPath):
    """A handler that adds to `sent` the name and the length of all that it writes, headers included."""

    class Counting(handler):
        def setup(self):
            super().setup()
            write = self.wfile.write

            def count(content):
                sent.append((self.path.split("?")[0].rpartition("/")[2], len(content)))
                return write(content)

            self.wfile.write = count

    return Counting


class Careless(UnderSubPath):
    """Compresses nothing, and knows only the types without which a browser shows no page at all."""

    def guess_type(self, path):
        known = {".html": "text/html", ".css": "text/css", ".svg": "image/svg+xml", ".js": "text/plain"}
        return known.get(Path(path).suffix, "application/octet-stream")


class Encoding(UnderSubPath):
    """Sends everything as gzip. Hosts either compress a compressed file again or just label it, and this does both."""

    def do_GET(self):
        file = Path(self.translate_path(self.path))
        if not file.is_file():
            return super().do_GET()
        content = file.read_bytes()
        if file.suffix != ".pack" or file.name == "engine.pack":
            content = gzip.compress(content, 1)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


def with_header(name, value, handler=UnderSubPath):
    class WithHeader(handler):
        def end_headers(self):
            self.send_header(name, value)
            super().end_headers()

    return WithHeader


@contextmanager
def nginx(folder):
    """The stock configuration, but for its sites, its user and the places where it writes."""
    port = free_port()
    with tempfile.TemporaryDirectory() as home:
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        own = "".join(f"{kind}_temp_path {home}/{kind};" for kind in kinds)
        own += f'access_log off; server {{ listen 127.0.0.1:{port}; root "{folder}"; }}'
        elsewhere = r"^\s*(user|pid|error_log|access_log|include \S*/(conf\.d|\w+-enabled)/)[^;]*;"
        stock = re.sub(elsewhere, "", (NGINX / "etc/nginx/nginx.conf").read_text(encoding="utf-8"), flags=re.MULTILINE)
        stock = stock.replace("/etc/nginx", str(NGINX / "etc/nginx"))
        Path(home, "nginx.conf").write_text(re.sub(r"^http \{", "http {" + own, stock, flags=re.MULTILINE))
        alone = f"daemon off; master_process off; pid {home}/pid;"
        command = [NGINX / "usr/sbin/nginx", "-p", home, "-c", "nginx.conf", "-e", "stderr", "-g", alone]
        with subprocess.Popen(command) as server:
            try:
                wait_for_server(server, port)
                yield f"http://127.0.0.1:{port}/"
            finally:
                server.terminate()
