"""The page of proofs and Formgrader in a browser, with pictures as several editors save them."""

import base64
import io
import re

import nbformat
import pytest
from marking.classroom import answered, handout, set_quiz, teacher
from PIL import Image

pytestmark = pytest.mark.slow

PROOF = """Since a<b and b>c:

![one](<attachment:a b.png>) ![two](attachment:a%20b.png) ![lost](attachment:lost.png)
<img src="attachment:image.png" width="300">

<script>window.ran = true</script><img src="x" onerror="window.ran = true"><b>"""
SHOWS_A_SCRIPT = """from IPython.display import HTML, display
display(HTML("<script>window.ran = true</script>"))
def double(n): return n + n"""


def picture(width):
    Image.new("RGB", (width, 5)).save(file := io.BytesIO(), "png")
    return {"image/png": base64.b64encode(file.getvalue()).decode()}


def test_a_proof_shows_under_the_scheme_and_leads_to_formgrader(tmp_path, monkeypatch):
    pytest.importorskip("playwright")
    from playwright.sync_api import expect

    from tools.real_jupyter import find_chromium, jupyter_lab

    chromium, home = find_chromium() or pytest.skip("there is no Chromium"), tmp_path
    (home / "students.csv").write_text("id,name\nann,Ann <i>\nbob,Bob\n")
    teacher("start ~/my-class ~/students.csv", home)
    set_quiz(home, 4)
    teacher("hand-out ~/my-class quiz", home)
    ann = answered(handout(home, "ann", "quiz"), {"double": SHOWS_A_SCRIPT, "proof": PROOF})
    ann.cells[-1].attachments = {"a b.png": picture(7), "image.png": picture(9)}
    nbformat.write(ann, home / "ann.ipynb")
    teacher("mark ~/my-class quiz ~/ann.ipynb", home)

    def check_the_proof(page):
        expect(page.locator("body")).to_contain_text("b and b>c")
        assert page.evaluate("[...document.images].map(each => each.naturalWidth)") == [7, 7, 9]
        assert page.evaluate("window.ran") is None

    monkeypatch.chdir(home / "my-class")
    with jupyter_lab(home / "my-class", chromium) as page:
        address = page.url.partition("/api/")[0]
        page.route(lambda url: not url.startswith(address), lambda route: route.abort())
        page.goto(page.url.replace("/api/status", "/files/proofs/quiz.html"))
        expect(page.locator(".scheme")).to_have_text("Because.")
        check_the_proof(page)
        link = page.get_by_role("link", name="Ann <i> (ann)")
        box = int(re.search(r"index=(\d+)", link.get_attribute("href"))[1])
        link.click()
        page.wait_for_load_state()
        expect(page.locator(".tabbable").nth(box)).to_have_id("proof")
        check_the_proof(page)
        page.go_back()
        expect(page.locator(".scheme")).to_be_visible()
