"""The kernels that the build and nbval use."""

import asyncio
import sys
import time

import pytest
import zmq.asyncio
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_client.provisioning import local_provisioner
from jupyter_client.session import Session
from nbclient import execute
from nbformat.v4 import new_code_cell, new_notebook

from conceptlib.hosts.site.forked_kernels import fork_kernels
from conceptlib.hosts.site.kernels import miss_no_reply


@pytest.mark.skipif(sys.platform != "linux", reason="Kernels are forked only on Linux.")
def test_forked_kernels_share_a_parent_and_nothing_else_and_import_from_their_own_folders(tmp_path, monkeypatch):
    monkeypatch.setattr(local_provisioner, "launch_kernel", local_provisioner.launch_kernel)
    fork_kernels()
    code = "import os, sys, numpy, beside\nprint(beside.NAME, hasattr(numpy, 'mark'), sys.orig_argv[-1], os.getppid())"
    printed = []
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "beside.py").write_text(f"NAME = {name!r}")
        notebook = execute(new_notebook(cells=[new_code_cell(f"{code}\nnumpy.mark = 1")]), cwd=str(tmp_path / name))
        printed.append("".join(output.text for output in notebook.cells[0].outputs).split())
    shared = ["False", fork_kernels.__module__, printed[0][-1]]
    assert printed == [["first", *shared], ["second", *shared]]


def test_a_reply_that_comes_just_before_a_message_is_sent_is_not_missed():
    async def exchange():
        session = Session()
        with zmq.asyncio.Context() as context, context.socket(zmq.PAIR) as own, context.socket(zmq.PAIR) as kernel:
            own.bind("inproc://shell")
            kernel.connect("inproc://shell")
            channel = AsyncZMQSocketChannel(own, session)
            reply = asyncio.create_task(channel.get_msg())
            await asyncio.sleep(0.05)
            session.send(kernel, "execute_reply")
            time.sleep(0.05)  # The event loop is busy meanwhile.
            channel.send(session.msg("comm_msg"))
            return await asyncio.wait_for(reply, 10)

    miss_no_reply()
    assert asyncio.run(exchange())["msg_type"] == "execute_reply"
