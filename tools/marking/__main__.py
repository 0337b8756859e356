"""`python3 run.py class …`"""

import argparse
import io
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from lattice_lab.course.launch import jupyter_command

from . import ClassError
from .assignment import Assignment
from .course import Course, set_up
from .feedback import write_feedback
from .grading import adopt_earlier_marks, mark_class
from .handouts import hand_out
from .marks import print_what_needs_a_person, results_of, write_marks
from .record import Record
from .returns import Returns
from .students import read_students
from .upload import Upload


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
    command("proofs", "Open nbgrader's Formgrader, to mark by hand.")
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
    if record.is_new:
        adopt_earlier_marks(assignment, record)
    returns = Returns(assignment, record)
    returns.collect(options.returned, options.accept_later)
    troubles = mark_class(assignment, record)
    results = results_of(assignment, record, returns, troubles)
    withheld = {result.student for result in results if result.may_be_anothers}
    pages = write_feedback(assignment, record, troubles, withheld)
    print(f"The marks are in {write_marks(assignment, results)}, and the pages in {pages}.")
    if upload:
        upload.write(results, course.folder / "marks" / f"{name}-upload")
    print_what_needs_a_person(results, returns)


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
        command = jupyter_command(course.folder, ["--LabApp.default_url=/formgrader", *for_jupyter])
        sys.exit(subprocess.call(command, cwd=course.folder))
    mark(course, options)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (ClassError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("\nStopped.")
