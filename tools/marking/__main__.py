"""`python3 run.py class …`"""

import argparse
import io
import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.parse import quote

from lattice_lab.course.launch import jupyter_command

from . import ClassError
from .assignment import Assignment
from .confined import linux_lacks
from .course import Course, set_up
from .feedback import write_feedback
from .grading import adopt_earlier_marks, mark_class
from .handouts import hand_out
from .marks import print_what_needs_a_person, results_of, write_marks
from .proofs import write_proofs
from .record import Record
from .returns import Returns
from .students import read_students
from .upload import Upload, marks_last_filled


def full_path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser("run.py class", description="Set homework and mark it.")
    commands = top.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        each = commands.add_parser(name, help=summary, description=summary)
        each.add_argument("folder", type=full_path, help="the class's own folder")
        return each

    which = "such as routes_and_holes"
    add = command("start", "Make the folder, or add students.").add_argument
    add("students", type=full_path, help="a CSV file of id and name, or a gradebook's export")
    add("--id-column", metavar="NAME", help="the column of ids, if it is not called id")
    add("--name-column", metavar="NAME", action="append", help="repeat it for a name in parts")
    command("hand-out", "Make a notebook for each student.").add_argument("assignment", help=which)
    add = command("mark", "Mark returned notebooks.").add_argument
    add("assignment", help=which)
    add("returned", type=full_path, nargs="?", help="their zip or folder, if there are new ones")
    add("--accept-later", action="store_true", help="of a student's files, mark the latest")
    add("--fill", metavar="EXPORT", type=full_path, help="put the marks in a copy of this file")
    add("--column", metavar="NAME", help="the column to fill; its first words are enough")
    add("--id-column", metavar="NAME", help="the export's column of ids, if that is in doubt")
    command("proofs", "Open the page of proofs, and nbgrader's Formgrader, to mark by hand.")
    return top


def mark(course: Course, options: argparse.Namespace) -> None:
    name, upload = options.assignment, None
    course.source(name)  # an unknown name gets its own message
    if not any((course.folder / stage / name).exists() for stage in ("release", "handouts")):
        raise ClassError(f"{name} has not been handed out. Use the hand-out command first.")
    if bool(options.fill) != bool(options.column):
        raise ClassError("Give --fill and --column together: the export, and the column to fill.")
    if options.fill:
        upload = Upload(options.fill, options.column, options.id_column, course.students())
    assignment, record = Assignment(course, name), Record(course.folder, name)
    if not record.is_by_this_release:
        adopt_earlier_marks(assignment, record)
        record.filled = record.filled or marks_last_filled(assignment)
    if lacking := " and ".join(linux_lacks()):
        print(f"This Linux lacks {lacking}, so only Python confines the students' code.")
    returns = Returns(assignment, record)
    returns.collect(options.returned, options.accept_later)
    troubles = mark_class(assignment, record)
    late = upload.late_students() if upload else set()
    results = results_of(assignment, record, returns, troubles, late)
    write_feedback(assignment, record, returns, results)
    if proofs := write_proofs(assignment, results):
        print(f"The proofs are in {proofs}, which the proofs command opens.")
    print_what_needs_a_person(results, returns)
    print(f"\nThe marks are in {write_marks(assignment, results)}")
    if upload:
        upload.write(results, record.filled, course.folder / "marks" / f"{name}-upload")
        record.save()


def open_proofs(course: Course, for_jupyter: list[str]) -> int:
    """Serve Formgrader, beginning at the proofs of the assignment that was marked last."""
    pages = sorted(course.folder.glob("proofs/*.html"), key=lambda page: page.stat().st_mtime)
    first = f"/files/proofs/{quote(pages[-1].name)}" if pages else "/formgrader"
    command = jupyter_command(course.folder, [f"--LabApp.default_url={first}", *for_jupyter])
    return subprocess.call(command, cwd=course.folder)


def main(arguments: list[str]) -> None:
    options, for_jupyter = parser().parse_known_args(arguments)
    if for_jupyter and options.command != "proofs":
        parser().error(f"unrecognised arguments: {' '.join(for_jupyter)}")
    # nbgrader runs `alembic` by name, and this environment need not have been activated.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot take every name
    if options.command == "start":
        students = read_students(options.students, options.id_column, options.name_column or ())
        return set_up(options.folder, students)
    course = Course(options.folder)
    if options.command == "hand-out":
        return hand_out(course, options.assignment)
    if options.command == "proofs":
        sys.exit(open_proofs(course, for_jupyter))
    mark(course, options)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (ClassError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("\nStopped.")
