"""In the worker: importing numpy and the engine, while a reader waits."""

import gc
import sys
from collections.abc import Callable


def start() -> Callable[[str], str]:
    """The function that answers requests."""
    # Each new folder would first be tried as a zip file, and a look at a file is slow in a browser.
    sys.path_hooks.reverse()
    # Modules leave little garbage and last for good, so the collector need not go through them, now or in a drag.
    gc.disable()
    from conceptlib.hosts.worker.requests import answer

    gc.freeze()
    gc.enable()
    return answer
