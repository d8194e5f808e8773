"""In the worker: importing numpy and the engine, while a reader waits."""

import dataclasses
import gc
import marshal
import sys
from collections.abc import Callable
from pathlib import Path


def start() -> Callable[[str], str]:
    """The function that answers requests."""
    # Each new folder would first be tried as a zip file, and a look at a file is slow in a browser.
    sys.path_hooks.reverse()
    # A dataclass writes its methods as text and compiles that, which would be a third of the engine's import.
    # The build has compiled the texts of ours. Any other text is run as usual.
    methods = marshal.loads(Path("dataclasses.bin").read_bytes())
    vars(dataclasses)["exec"] = lambda text, *scopes: exec(methods.get(text, text), *scopes)
    # Modules leave little garbage and last for good, so the collector need not go through them, now or in a drag.
    gc.disable()
    from conceptlib.hosts.worker.requests import answer

    gc.freeze()
    gc.enable()
    return answer
