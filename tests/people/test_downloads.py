"""Getting Bigelow and Piantadosi's file, and doing without it. The server is on this machine, and its file invented."""

import hashlib
import os
import socket
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from scenes import at

import conceptlib as cl
from conceptlib.explorers.do_people_do_this import SETS, browse_sets, classic_on_trial, ingredients
from conceptlib.hosts.shared.class_results import Desk, Source
from conceptlib.hosts.shared.frames import frame
from conceptlib.hosts.site import extension
from conceptlib.people import bigelow, downloads, published

INVENTED = b"target\tset\tyes\tno\n1\t4,2\t1\t3\n2\t4,2\t5\t0\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(self.server.content)

    def log_message(self, *_):
        pass


def forget():
    """As when Python starts again."""
    published._bigelow.cache_clear()
    published._training_if_at_hand.cache_clear()


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.status, server.content = 0, 200, INVENTED
        monkeypatch.setattr(downloads, "ADDRESS", f"http://127.0.0.1:{server.server_port}/file")
        monkeypatch.setattr(downloads, "SHA256", hashlib.sha256(INVENTED).hexdigest())
        monkeypatch.setenv("CONCEPTLIB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("CONCEPTLIB_DATA")
        forget()
        Thread(target=server.serve_forever, args=[0.005]).start()
        yield server
        server.shutdown()
        forget()


def test_the_file_is_downloaded_once_and_kept(server):
    for _ in range(2):
        assert bigelow().means([2, 4]) == {1: 0.25, 2: 1}
        forget()
    downloads.stay_offline()
    assert bigelow().counts([2, 4]) == {1: 4, 2: 5}
    assert server.requests == 1


def test_a_damaged_copy_in_the_cache_is_replaced():
    downloads.bigelow_file().write_text("damaged")
    assert downloads.bigelow_file().read_bytes() == INVENTED


@pytest.mark.parametrize(("status", "content", "cause"), [(200, b"another file", "hash"), (500, INVENTED, "500")])
def test_a_failed_download_is_explained_leaves_nothing_and_can_be_tried_again(server, tmp_path, status, content, cause):
    server.status, server.content = status, content
    with pytest.raises(cl.InputError, match=f"missing. Downloading {downloads.ADDRESS}.*CONCEPTLIB_DATA.*{cause}"):
        bigelow()
    assert not any(file.is_file() for file in tmp_path.rglob("*"))
    server.status, server.content = 200, INVENTED
    assert bigelow().sets == ((4, 2),)


@pytest.mark.parametrize("listening", [False, True])
def test_a_server_that_is_absent_or_silent_is_given_up(monkeypatch, listening):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        monkeypatch.setattr(downloads, "ADDRESS", f"http://127.0.0.1:{port.getsockname()[1]}/file")
        monkeypatch.setattr(downloads, "PATIENCE", 0.05)
        with pytest.raises(cl.InputError, match="when you are online"):
            bigelow()


def test_a_cache_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    with pytest.raises(cl.InputError, match=r"CONCEPTLIB_DATA.*cache"):
        bigelow()


def test_a_named_folder_is_the_only_source(server, monkeypatch, tmp_path):
    monkeypatch.setenv("CONCEPTLIB_DATA", str(tmp_path))
    with pytest.raises(cl.InputError, match=r"human-data\.txt cannot be read"):
        bigelow()
    (tmp_path / "human-data.txt").write_bytes(INVENTED[:-2])
    with pytest.raises(cl.InputError, match="differs from the authors' file"):
        bigelow()
    (tmp_path / "human-data.txt").write_bytes(INVENTED)
    assert bigelow().sets == ((4, 2),)
    assert server.requests == 0


def test_a_build_tries_once_says_so_without_a_warning_and_keeps_its_kernels_off_the_network(server, caplog):
    server.status = 503
    with caplog.at_level("INFO", "sphinx"):
        extension._get_data()
    assert [record.levelname for record in caplog.records if "missing" in record.message] == ["INFO"]
    assert downloads.files_at_hand() == []
    assert os.environ["CONCEPTLIB_DATA"]
    assert server.requests == 1


def test_every_preset_shows_peoples_answers_with_no_download(server):
    for explorer in (classic_on_trial, ingredients, browse_sets):
        for name in explorer.presets:
            assert at(explorer, name).panels[0].table["People"].min() >= 0
    assert server.requests == 0


def test_without_the_file_other_sets_show_their_stored_scores_and_say_why_after_one_attempt(server):
    server.status, stored = 404, SETS["66, 78"]
    cases = [
        (classic_on_trial, {"shown": "66, 78"}, stored.classic),
        (browse_sets, {"shown": "66, 78"}, stored.held_out),
        (ingredients, {"examples": [78, 66]}, stored.fitted),
    ]
    for explorer, values, score in cases:
        summary = frame(explorer, values)["picture"]["summary"]
        assert f"{score:.2f}" in summary
        assert "could not get its authors’ data file" in summary
    assert "data file" not in ingredients(examples=[16, 8, 2, 64]).summary
    assert server.requests == 1


def test_without_the_file_a_class_is_still_set_beside_the_model(server):
    server.status, desk = 404, Desk()
    desk.load([Source("a.csv", "examples,probe,rating\n66 78,4,1\n66 78,5,0\n66 78,70,1")])
    summary = desk.report()["picture"]["summary"]
    assert "Class and model: r²" in summary
    assert "could not get its authors’ data file" in summary
