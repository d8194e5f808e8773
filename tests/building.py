"""The `jupyter-book` command, in a process of its own. Where processes can fork, its slow imports are done once."""

import multiprocessing
import os

if "forkserver" in multiprocessing.get_all_start_methods():
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["jupyter_book.cli.main", "jupyter_book.sphinx", "myst_nb.sphinx_ext", "pytest"])
else:
    PROCESSES = multiprocessing.get_context()


def jupyter_book(folder, arguments, variables, log):
    """Whether it failed. All that it says goes into the file `log`."""
    process = PROCESSES.Process(target=_run, args=(folder, arguments, os.environ | variables, log))
    process.start()
    process.join()
    return process.exitcode != 0


def _run(folder, arguments, variables, log):
    from jupyter_book.cli.main import main

    os.chdir(folder)
    os.environ.update(variables)
    with open(log, "wb") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    main(arguments)
