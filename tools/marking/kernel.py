"""Start a confined kernel in a scratch folder, and run cells in it."""

import logging
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import matplotlib
from jupyter_client.manager import AsyncKernelManager
from nbformat import NotebookNode, v4
from nbgrader.preprocessors import Execute

from lattice_lab.course.cells import names_read

from .assignment import Assignment
from .problems import errors_of, is_test

RIGHT_FOR_TYPED_ID = "right_for_typed_id"

_WRONG_ANSWERS = [
    "from lattice_lab import exercises as _e; _e.require(_e.Prediction(1), 0)",
    "from lattice_lab import exercises as _e; _e.require(_e.Coding(lambda n: n, [1]), lambda n: 0)",
]
_SET_MODE = "__import__('os').environ['NBGRADER_EXECUTION'] = {!r}"
_QUIET = logging.Logger("kernel", level=logging.CRITICAL + 1)


@contextmanager
def kernel_for(assignment: Assignment, student: str) -> Iterator["Kernel"]:
    """A new kernel, with the class's limits on time and memory. Its folder goes when it does."""
    with TemporaryDirectory(prefix="marking-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        folder = scratch / student / assignment.name  # a test learns the student's id from this
        assignment.copy_other_files(student, folder)
        _lend_caches(scratch)
        client = Execute(config=assignment.course.config, log=_QUIET, shutdown_kernel="immediate")
        client.nb = v4.new_notebook(cells=[v4.new_code_cell()])
        client.record_timing = False
        client.km = _Manager(connection_file=str(scratch / "kernel.json"), log=_QUIET)
        client.km.folders = [str(scratch), str(assignment.course.folder)]
        with client.setup_kernel(cwd=str(folder)):
            yield Kernel(client, folder)


def _lend_caches(scratch: Path) -> None:
    """A confined kernel can keep neither compiled modules nor matplotlib's list of fonts."""
    for module in "lattice_lab.exercises", "lattice_lab.plots", "matplotlib.pyplot":
        import_module(module)
    for fonts in Path(matplotlib.get_cachedir()).glob("fontlist-*.json"):
        shutil.copy(fonts, scratch)


class _Manager(AsyncKernelManager):
    folders: list[str]

    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        program = [sys.executable, "-P", str(Path(__file__).with_name("confined.py"))]
        return [*program, *self.folders, "-f", self.connection_file, *(extra_arguments or [])]


class Kernel:
    """A running kernel, through nbgrader's own client."""

    def __init__(self, client: Execute, folder: Path) -> None:
        self._client, self._go_home = client, f"__import__('os').chdir({str(folder)!a})"

    def run(self, cell: NotebookNode) -> None:
        """Run a cell. A test passes only if the checker still fails a wrong answer."""
        if not is_test(cell):
            self._client.execute_cell(cell, 0)
            return
        self._fails(self._go_home)
        self._client.execute_cell(cell, 0)
        for output in cell.outputs:
            if output.output_type == "stream":
                output.name = "stdout"  # nbgrader takes anything on stderr for a failure
        if not errors_of(cell):
            if not all(map(self._fails, _WRONG_ANSWERS)):
                fail(cell, "CheckerChanged", "This notebook makes the checker pass wrong answers.")
        elif "student_id" in names_read(cell.source):
            self._fails(_SET_MODE.format("validate"))  # the test now believes the typed id
            cell.metadata[RIGHT_FOR_TYPED_ID] = not self._fails(cell.source)
            self._fails(_SET_MODE.format("autograde"))

    def _fails(self, code: str) -> bool:
        """Run code that the notebook does not show, and say whether it raised an error."""
        sent = self._client.kc.execute(code, silent=True, stop_on_error=False)
        reply = self._client.wait_for_reply(sent)
        return bool(reply and reply["content"]["status"] == "error")


def fail(cell: NotebookNode, name: str, message: str) -> None:
    """Give a cell an error of marking's own."""
    cell.outputs.append(v4.new_output("error", ename=name, evalue=message, traceback=[message]))
