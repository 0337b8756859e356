"""A page for each student, and zips of them: by name, and by their places in the download."""

import io
from collections import Counter
from html import escape
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from bs4 import BeautifulSoup
from nbgrader.utils import is_grade

from lattice_lab.course.writing import write_whole

from .assignment import Assignment
from .course import failure
from .files import digest, safe_name
from .marks import Result
from .problems import name_of, problems_of
from .record import Record, Return
from .returns import Returns


def write_feedback(
    assignment: Assignment, record: Record, returns: Returns, results: list[Result]
) -> None:
    """Bring the pages and the zips up to date, and say where they are."""
    by_name, sent = {}, {}
    for result in results:
        page = assignment.course.notebook("feedback", result.student, assignment.name)
        page = page.with_suffix(".html")
        if result.trouble:
            _write_plain(page, _refusal(assignment, result, returns.refused_for(result.student)))
            if result.student in record.markings:
                record.markings[result.student].page = ""
        else:
            _write_page(page, assignment, result, record)
        if not result.may_be_anothers:
            by_name[f"{result.student}-{safe_name(result.name)}".rstrip("-") + ".html"] = page
            if file := returns.sent_by(result.student):
                sent[result.student] = _place_in_download(file), page
    record.save()
    times = Counter(place for place, _ in sent.values())
    sent = {student: pair for student, pair in sent.items() if times[pair[0]] == 1}
    folder = assignment.course.folder / "feedback"
    print(f"The feedback pages are in {_write_zip(folder / f'{assignment.name}.zip', by_name)}.")
    to_return = _write_zip(folder / f"{assignment.name}-return.zip", dict(sent.values()))
    print(f"Pages in {to_return}, which Canvas and Moodle take back: {len(sent)}.")
    if others := [r.student for r in results if not r.trouble and r.student not in sent]:
        print(f"It leaves out {', '.join(others)}, as no file in a download is surely theirs.")


def _place_in_download(file: Return) -> str:
    path = PurePosixPath(file.sent_as or file.name).with_suffix(".html")
    return "/".join(part for part in path.parts if part.strip("./"))


def _write_zip(path: Path, pages: dict[str, Path]) -> Path:
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, page in pages.items():
            archive.writestr(name, page.read_bytes())
    return write_whole(path, content.getvalue())


def _refusal(assignment: Assignment, result: Result, files: list[Return]) -> str:
    """Why a student has no marks. It names no file that may be another student's."""
    reasons = []
    for file in files:
        if not file.has_one_owner:
            reasons.append("A file may be yours, but its name and the id in it do not show that.")
        else:
            why = file.problem or "you sent several, and your teacher will choose one"
            reasons.append(f"{PurePosixPath(file.name).name} was not marked: {why}.")
    lines = [f"No marks for {assignment.name} yet.", *(reasons or [f"Why: {result.trouble}."])]
    return _title(result) + "".join(f"<p>{escape(line)}</p>" for line in dict.fromkeys(lines))


def _write_page(page: Path, assignment: Assignment, result: Result, record: Record) -> None:
    """nbgrader's page, with the student's name and marks in place of its list of cells."""
    marking, api = record.markings[result.student], assignment.course.api
    with api.gradebook as gradebook:
        (marked,) = gradebook.find_submission(assignment.name, result.student).notebooks
        summary = _summary(assignment, result, {grade.name: grade for grade in marked.grades})
        scores = sorted((grade.name, grade.score) for grade in marked.grades)
        comments = sorted((comment.name, comment.comment) for comment in marked.comments)
    shown = digest(marking.inputs, summary, scores, comments)
    if page.exists() and marking.page == shown:
        return
    if cause := failure(api.generate_feedback(assignment.name, result.student)):
        print(f"{result.student}: the page gives only the marks, as nbgrader failed ({cause}).")
        _write_plain(page, summary)
    else:
        soup = BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser")
        heading = soup.select(".panel-heading")[0]
        heading.clear()
        heading.append(BeautifulSoup(summary, "html.parser"))
        write_whole(page, soup.encode())
    marking.page = "" if cause else shown


def _summary(assignment: Assignment, result: Result, grades: dict[str, Any]) -> str:
    rows = ""
    for number, problem in enumerate(problems_of(assignment.release), start=1):
        if own := [grades[name_of(cell)] for cell in problem.cells if is_grade(cell)]:
            title = escape(problem.title or f"Problem {number}")
            score, most = sum(g.score for g in own), sum(g.max_score for g in own)
            mark = f"{score:g} of {most:g}"
            if any(grade.needs_manual_grade for grade in own):
                mark += " so far; your teacher has still to look at this"
            rows += f'<tr><td><a href="#{escape(own[0].name)}">{title}</a></td><td>{mark}</td></tr>'
    total = f"{result.total:g} of {result.out_of:g}{' so far' if result.doubts else ''}"
    table = f'<table class="table table-condensed">{rows}</table>'
    return f"{_title(result)}<h4>{escape(assignment.name)}: {total}</h4>{table}"


def _title(result: Result) -> str:
    return f"<h3>{escape(result.name or result.student)}</h3>"


def _write_plain(page: Path, body: str) -> None:
    write_whole(page, f'<!doctype html><meta charset="utf-8">{body}\n'.encode(errors="replace"))
