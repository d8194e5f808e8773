"""Running the notebooks side by side, which `jupyter-book build` has no option for."""

import gc
import os
import sys
import tempfile
from typing import Any

import zmq
from jupyter_cache.executors.utils import single_nb_execution
from jupyter_client.channels import AsyncZMQSocketChannel, ZMQSocketChannel
from myst_nb.core.execute import direct
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from traitlets.config import Config

from conceptlib.hosts.site.forked_kernels import fork_kernels

MOST_KERNELS = 8
KEEP_NOTHING = {"sphinx_jupyterbook_latex", "sphinx_multitoc_numbering"}
"""Extensions that keep nothing from the reading of a page, but do not tell Sphinx so."""


def miss_no_reply() -> None:
    """nbclient writes to an Output widget while it awaits a cell's reply, and would then wait out its whole timeout.

    ZeroMQ signals a message only once, and sending can swallow the signal. Asking for the events finds the message.
    """

    def send(channel: Any, message: dict[str, Any]) -> None:
        ZMQSocketChannel.send(channel, message)
        channel.socket.get(zmq.EVENTS)

    AsyncZMQSocketChannel.send = send  # type: ignore[assignment]


def read_in_parallel(app: Sphinx, *_: object) -> None:
    """Sphinx does this by forking, which Windows cannot do and macOS does unsafely."""
    for name in app.extensions.keys() & KEEP_NOTHING:
        app.extensions[name].parallel_read_safe = True
    if sys.platform != "linux" or not all(each.parallel_read_safe for each in app.extensions.values()):
        return

    def execute(notebook: Any, **options: Any) -> Any:
        # Kernels that start together can choose the same TCP port, so each has a folder of sockets instead.
        with tempfile.TemporaryDirectory() as folder:
            own = Config({"KernelManager": {"transport": "ipc", "ip": f"{folder}/kernel"}})
            result = single_nb_execution(notebook, config=own, **options)
        if result.err and app.config.nb_execution_raise_on_error:
            # Only an error's own message comes back from a fork, and MyST-NB's has no word of the cell.
            raise ExtensionError(f"{app.env.docname} failed. {result.err}")
        return result

    direct.single_nb_execution = execute
    fork_kernels()
    # Parsed pages are a great many small objects, which the collector would otherwise search again and again.
    gc.set_threshold(50_000, 20)
    app.parallel = min(len(os.sched_getaffinity(0)), MOST_KERNELS)


def write_in_turn(app: Sphinx, *_: object) -> None:
    """The pages share one MathJax."""
    app.parallel = 1
