"""Gather the sources, run Sphinx, and only then put the new site in place of the old."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import FIRST_EXCEPTION, ProcessPoolExecutor, wait
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tqdm import tqdm

from lattice_lab import plain
from tools.students_download import students_download

from .frames import BookError
from .links import PROJECT
from .page_python import write_python
from .pages import Page, write_page
from .positions import MOST_FRAMES

_MARK = ".lattice-lab-book"  # a folder without this file is somebody else's, and is never replaced
_MOST_WORKERS = 4  # each holds a whole lesson in memory
_BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed}"

_progress: Any = None  # in a worker: how many lessons' worth of frames all the workers have drawn


def build(site: Path, lessons: Sequence[Path], most_frames: int = MOST_FRAMES) -> None:
    """Build the book from these lessons. If anything fails, the site stays as it was."""
    site = site.resolve()
    _check_replaceable(site)
    site.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".building-", dir=site.parent) as scratch:
        source, new, old = (Path(scratch, name) for name in ("source", "new", "old"))
        _copy_sources(source, lessons)
        write_python(source / "extra" / "python")
        _fill_in_own_pages(source, _write_pages(lessons, source, most_frames))
        _run_sphinx(source, new)
        (new / _MARK).write_text("Built from the notebooks. The next build replaces this folder.\n")
        (new / ".nojekyll").touch()  # or GitHub Pages, serving a branch, would leave out _static
        _check_replaceable(site)
        if site.exists():
            site.rename(old)
        new.rename(site)


def is_book(site: Path) -> bool:
    """Did a build make this folder?"""
    return (site / _MARK).exists()


def _check_replaceable(site: Path) -> None:
    if site.exists() and not is_book(site) and (site.is_file() or any(site.iterdir())):
        raise BookError(f"{site} is there already, and is not a book. Move it, or use --output.")


def _copy_sources(source: Path, lessons: Sequence[Path]) -> None:
    """Keep the project's layout, so that the links between its files still hold."""
    shutil.copytree(Path(__file__).parent / "source", source)
    shutil.copytree(PROJECT / "docs", source / "docs")
    shutil.copy(PROJECT / "README.md", source)
    _write_plain_pages(source / "plain")
    (source / "notebooks").mkdir()
    downloads = source / "extra" / "notebooks"
    downloads.mkdir(parents=True)
    (source / "extra" / "lattice-lab.zip").write_bytes(students_download())
    for lesson in lessons:
        shutil.copy(lesson, downloads)
        arguments = json.dumps([lesson.name, lesson.read_bytes().decode()])
        (downloads / f"{lesson.name}.js").write_text(f"saveNotebook(...{arguments});\n")


def _write_plain_pages(folder: Path) -> None:
    """A page for each file of `lattice_lab.plain`, and an index in the order of its docstring."""
    folder.mkdir()
    files = sorted((PROJECT / "lattice_lab" / "plain").glob("[a-z]*.py"))
    for file in files:
        page = f"# plain/{file.name}\n\n````python\n{file.read_text(encoding='utf-8')}````\n"
        (folder / f"{file.stem}.md").write_text(page, encoding="utf-8")
    about = plain.__doc__ or ""
    names = "\n".join(file.stem for file in sorted(files, key=lambda file: about.find(file.name)))
    index = f"# The plain Python\n\n```text\n{about}```\n\n```{{toctree}}\n{names}\n```\n"
    (folder / "index.md").write_text(index, encoding="utf-8")


def _write_pages(lessons: Sequence[Path], source: Path, most_frames: int) -> list[Page]:
    """Each lesson gets a new process, as it would get a new kernel."""
    context = get_context("spawn")
    progress = context.Value("d", 0.0)
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    with (
        ProcessPoolExecutor(workers, context, _start, (progress,), max_tasks_per_child=1) as pool,
        tqdm(desc="Drawing", total=len(lessons), bar_format=_BAR) as bar,
    ):
        # The first lessons are quick to draw, so they go last, and no worker is left idle for long.
        last_first = reversed(lessons)
        jobs = [pool.submit(write_page, each, source, most_frames, _report) for each in last_first]
        try:
            while not all(job.done() for job in jobs):
                for job in wait(jobs, timeout=1, return_when=FIRST_EXCEPTION).done:
                    job.result()
                bar.n = min(progress.value, len(lessons))
                bar.refresh()
        except BaseException:
            progress.value = float("-inf")  # tells the other workers to give up
            pool.shutdown(cancel_futures=True)
            raise
        return [job.result() for job in reversed(jobs)]


def _start(progress: Any) -> None:
    global _progress
    _progress = progress
    sys.stderr = open(os.devnull, "w")  # a lesson's own progress bars would tear ours


def _report(share: float) -> None:
    with _progress.get_lock():
        _progress.value += share
    if _progress.value < 0:
        raise BookError("another lesson failed")


def _fill_in_own_pages(source: Path, pages: Sequence[Page]) -> None:
    """Fill the gaps, such as {{table}}, in the front page and the page about the book."""
    first = next((page for page in pages if page.lesson.name[:2] != "00"), pages[0])
    parts = {
        "explorer": next((page.explorer for page in pages if page.explorer), ""),
        "table": "\n".join(map(_row_of, pages)),
        "opening": f"notebooks/{pages[0].lesson.name}",
        "first": f"notebooks/{first.lesson.stem}.html",
        "first_title": first.title,
    }
    parts["explorer"] = parts["explorer"].replace('="../', '="')
    for file in source / "index.md", source / "start.md":
        text = re.sub(r"\{\{(\w+)\}\}", lambda gap: parts[gap[1]], file.read_text(encoding="utf-8"))
        file.write_text(text, encoding="utf-8")


def _row_of(page: Page) -> str:
    """A lesson, the question that the README's tables give it, and a place for its progress."""
    readme, link = (PROJECT / "README.md").read_text(encoding="utf-8"), page.lesson.name
    asked = re.search(rf"^\|.*\(notebooks/{re.escape(link)}\) *\|([^|]*)", readme, re.MULTILINE)
    progress = f'<span data-exercises="{" ".join(page.exercises)}"></span>'
    return f"| [{page.title}](notebooks/{link})<br>{asked[1] if asked else ''} | {progress} |"


def _run_sphinx(source: Path, site: Path) -> None:
    print("Typesetting", file=sys.stderr)
    options = ["--quiet", "--fail-on-warning", "--no-color", "--doctree-dir", source / ".doctrees"]
    command: list[Any] = [sys.executable, "-X", "utf8", "-m", "sphinx", *options, source, site]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, encoding="utf-8")
    if result.returncode:
        complaints = result.stderr.replace(f"{source}{os.sep}", "").strip()
        raise BookError(f"Sphinx found something wrong:\n{complaints}")
