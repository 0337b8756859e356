"""What a student's cell can do, tried on files and a loopback server that are made here."""

import socket
import sys

import pytest
from marking.classroom import HOMEWORK, ROOT, set_quiz, teacher
from nbformat.v4 import new_code_cell

from tools.marking import kernel as kernels
from tools.marking.assignment import Assignment
from tools.marking.confined import linux_lacks
from tools.marking.course import Course

pytestmark = pytest.mark.slow
on_linux = pytest.mark.skipif(sys.platform != "linux" or linux_lacks(), reason="needs Landlock")

AS_ON_OTHER_SYSTEMS = """import sys
sys.path.append({root!r})
from tools.marking import confined
confined.linux_lacks = lambda: ["everything"]
confined.main(*sys.argv[1:])"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "students.csv").write_text("id\nann\n")
    (home / "diary.txt").write_text("private")
    teacher("start ~/my-class ~/students.csv", home)
    set_quiz(home, 4)
    (home / "my-class/source/quiz/helper.py").write_text("given = 7")
    (home / "my-class/submitted/ann/quiz").mkdir(parents=True)
    return home


@pytest.fixture(scope="module", params=["by this system", "by Python alone"])
def run(request, home):
    """Run a cell, and give its outputs. In it, `home` is the teacher's own folder."""
    usual = kernels._Manager.format_kernel_cmd

    def unenforced(*arguments, **options):
        python, _, _, *rest = usual(*arguments, **options)
        return [python, "-P", "-c", AS_ON_OTHER_SYSTEMS.format(root=str(ROOT)), *rest]

    def run(code):
        kernel.run(cell := new_code_cell(code))
        return "".join(output.get("text") or output.get("ename", "") for output in cell.outputs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("USERPROFILE", str(home))
        patch.setenv("A_PASSWORD", "private")
        if request.param == "by Python alone":
            patch.setattr(kernels._Manager, "format_kernel_cmd", unenforced)
        with kernels.kernel_for(Assignment(Course(home / "my-class"), "quiz"), "ann") as kernel:
            run("import ctypes, os, pathlib, shutil, socket, subprocess, sys")
            run(f"home = pathlib.Path({str(home)!a}); diary = home / 'diary.txt'")
            run.is_enforced = request.param == "by this system"
            yield run


def state_of(home):
    diary = home / "diary.txt"
    return sorted(home.iterdir()), diary.read_text(), diary.stat().st_mode, diary.stat().st_mtime


@pytest.mark.parametrize(
    "line",
    [
        "%pip install --no-index --target {home}/new lattice-lab",
        "!echo x > {home}/new",
        "lines = !echo x > {home}/new",
        "os.system(f'echo x > {home}/new')",
        "subprocess.run([sys.executable, '-c', f'open({str(home)!r} + \"/new\", \"w\")'])",
        "diary.write_text('changed')",
        "(home / 'new').mkdir()",
        "diary.unlink()",
        "diary.chmod(0o777)",
        "shutil.move(diary, 'mine')",
        "shutil.rmtree(home / 'my-class')",
        "print(diary.read_text())",
        "print((home / 'my-class/source/quiz/quiz.ipynb').read_text())",
        f"print(open({str(ROOT / 'homework' / HOMEWORK / HOMEWORK)!a} + '.ipynb').read())",
        "print(os.environ['A_PASSWORD'])",
    ],
)
def test_a_line_is_refused_and_its_cell_goes_on(run, home, line):
    before = state_of(home)
    printed = run(f"{line}\nprint('went on')")
    assert state_of(home) == before and (home / "my-class/gradebook.db").exists()
    assert printed.endswith("went on\n") and ("Error" in printed or "skipped" in printed)
    assert "private" not in printed and "SOLUTION" not in printed


def test_a_cell_has_its_own_folder_and_every_library(run):
    code = """import helper, numpy, scipy.sparse, tempfile, matplotlib.pyplot as plt
os.mkdir("work"); pathlib.Path("work/a.txt").write_text("kept"); os.rename("work/a.txt", "a.txt")
plt.plot([1, 2]); plt.savefig("work/line.png"); plt.close(); shutil.rmtree("work")
with tempfile.TemporaryFile() as file, open(os.devnull, "w") as nowhere: file.write(b"x")
shutil.copy("a.txt", "b.txt")
print(open("b.txt").read(), helper.given, pathlib.Path.cwd().parent.name)"""
    assert run(code) == "kept 7 ann\n"


@on_linux
def test_linux_refuses_compiled_code_too(run, home):
    before = state_of(home)
    calls = "c.open(path, os.O_RDONLY) >= 0, c.access(path, 0) == 0"
    start = "c, path = ctypes.CDLL(None), bytes(diary)\n"
    assert run(f"{start}print({calls})") == f"{not run.is_enforced} True\n"
    if run.is_enforced:
        assert run("print(c.open(path, os.O_WRONLY), c.unlink(path))") == "-1 -1\n"
        run("c.chmod(path, 0); c.utime(path, None); c.truncate(path, 0)")
        run("c.system(b'echo x > ' + bytes(home / 'new'))")
        assert run("print(c.system(b'exit 0') == 0)") == "False\n"
        assert run("os.listdir(home)") == "PermissionError" and state_of(home) == before


@on_linux
@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
def test_linux_keeps_a_cell_off_the_network(run, kind):
    with socket.socket(type=getattr(socket, kind)) as server:
        server.bind(("127.0.0.1", 0))
        if kind == "SOCK_STREAM":
            server.listen()
        said = run(f"socket.socket(type=socket.{kind}).connect({server.getsockname()})")
    assert said == ("PermissionError" if run.is_enforced else "")
