"""Parting formulas, trimming pictures, laying out tables, and fetching packages."""

import threading
import traceback

import numpy as np
import pytest
from PIL import Image

from tools import downloads
from tools.book.forms import columns_of
from tools.book.serving import server_for
from tools.book.trimming import Panel, trim_for

pytest.importorskip("sphinx", reason="the book needs: pip install -e '.[book]'")

from tools.book.wrapping import parts_of


def test_a_formula_is_parted_only_outside_its_brackets():
    assert parts_of(r"f(a = b) = \sum_{i=1} x, \qquad y = 2") == [
        "f(a = b) ",
        r"{}= \sum_{i=1} x, \qquad",
        " y = 2",
    ]
    for whole in (
        r"\begin{aligned} aaaa &= b \end{aligned}",
        r"a + b \not= c",
        r"\left| x = y \right|",
    ):
        assert parts_of(whole) == [whole]


def test_trimming_keeps_the_ink_of_every_frame_and_follows_the_panel():
    frames = np.full((2, 600, 400, 3), 255, dtype=np.uint8)
    frames[0, 300:400, 50:350], frames[1, 40:50, 20:30] = 0, 254
    images = [Image.fromarray(frame) for frame in frames]
    trim = trim_for(images)
    first, second = (np.asarray(trim.of_image(image))[:, :, 0] for image in images)
    assert (first < 255).sum() == 30_000 and (second < 255).sum() == 100 and len(first) < 150
    panel = trim.of_panel(Panel(50 / 400, 300 / 600, 350 / 400, 400 / 600, (0, 1), (0, 1)))
    left, top, right, bottom = np.multiply(panel[:4], first.shape[::-1] * 2).round().astype(int)
    assert (
        first[top:bottom, left:right].shape == (100, 300)
        and first[top:bottom, left:right].max() == 0
    )


def test_a_tables_entries_stay_under_their_labels():
    assert columns_of("     x  y\nold  1 20\nnew  ?  ?") == [[1, 2], [0, 1, 2], [0, 1, 2]]
    assert columns_of("100 2\n? ?") == [[0, 1], [0, 1]]


@pytest.mark.parametrize(
    ("registry", "complaint"),
    [
        ("http://me:hunter2@127.0.0.1:{}/", "wrong hash"),
        ("http://me:hunter2@127.0.0.1:{}/hunter2", "404"),
        ("me:hunter2@127.0.0.1:{}", "npm_config_registry"),
    ],
)
def test_a_failed_fetch_keeps_nothing_and_shows_no_secret(
    tmp_path, monkeypatch, registry, complaint
):
    package = tmp_path / "thing" / "-" / "thing-1.tgz"
    package.parent.mkdir(parents=True)
    package.write_bytes(b"something else")
    monkeypatch.setattr(downloads, "KEPT", tmp_path / "kept")
    with server_for(tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("npm_config_registry", registry.format(server.server_port))
        with pytest.raises(ConnectionError, match=complaint) as failure:
            downloads.npm_files("thing", "1", "sha512-", [])
        server.shutdown()
    assert "hunter2" not in "".join(traceback.format_exception(failure.value))
    assert not downloads.KEPT.exists()
