"""Kernels that are forked from a process which has done their imports, since those take longer than most notebooks.

That process runs this module. Each line of its input asks for a kernel, and each line of its output names one.
"""

import atexit
import gc
import importlib
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from jupyter_client import launcher
from jupyter_client.provisioning import local_provisioner

# Nothing here may look for a running kernel as it is imported, as ipywidgets and matplotlib_inline do.
PRELOADED = ["ipykernel.debugger", "ipykernel.ipkernel", "matplotlib.pyplot", "conceptlib.hosts.notebook"]
LAUNCHER = "ipykernel_launcher"


def fork_kernels() -> None:
    """From now on, on Linux, this process gets its kernels in this way, unless they are of another Python."""
    if sys.platform == "linux":
        local_provisioner.launch_kernel = _launch  # type: ignore[attr-defined,assignment]


@dataclass
class _Kernel:
    """As much of `Popen` as Jupyter uses."""

    pid: int
    stdin = stdout = stderr = None

    def poll(self) -> int | None:
        return None if os.path.exists(f"/proc/{self.pid}") else 0

    wait = poll  # Jupyter waits only once the kernel has ended.

    def send_signal(self, number: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)


def _launch(command: list[str], **options: Any) -> Any:
    if command[0] != sys.executable or LAUNCHER not in command:
        return launcher.launch_kernel(command, **options)
    parent = _parent(os.getpid())
    request = [command[command.index(LAUNCHER) :], options["env"], os.path.abspath(options.get("cwd") or ".")]
    print(json.dumps(request), file=parent.stdin, flush=True)
    return _Kernel(int(parent.stdout.readline()))


@cache
def _parent(_owner: int) -> Any:
    """One for each process that asks, since Sphinx's readers are forks themselves."""
    command = [sys.executable, "-Xfrozen_modules=off", "-m", __name__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    atexit.register(process.communicate)
    return process


def _serve() -> None:
    del sys.path[0]  # As a kernel does. With -P instead, IPython would not add the notebook's own folder.
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")  # As a kernel does.
    gc.disable()
    for name in PRELOADED:
        importlib.import_module(name)
    from ipykernel.kernelapp import IPKernelApp

    gc.freeze()
    gc.enable()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # A kernel that has ended is then gone, with no wait for it.
    for line in sys.stdin:
        if os.fork():
            continue
        sys.argv, variables, folder = json.loads(line)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.setsid()  # Jupyter signals a kernel's whole group, so it must have its own before it is named.
        print(os.getpid(), flush=True)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        os.chdir(folder)
        os.environ.update(variables)
        IPKernelApp.launch_instance(parent_handle=os.getppid())
        return


if __name__ == "__main__":
    _serve()
