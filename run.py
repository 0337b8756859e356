"""usage: python3 run.py [JUPYTERLAB ARGUMENTS]        open your own copy, in my-lessons
       python3 run.py --update                      get newer lessons, and keep your answers
       python3 run.py fresh LESSON                  put an unedited copy in my-lessons/fresh
       python3 run.py bring                         copy answers from notebooks to my-lessons
       python3 run.py test [PYTEST ARGUMENTS]       run the tests and every notebook
       python3 run.py edit [JUPYTERLAB ARGUMENTS]   open notebooks, to change the course itself
       python3 run.py book [--serve] [ARGUMENTS]    build the course as a book, or serve it
       python3 run.py slides [ARGUMENTS]            make slides from the lessons
       python3 run.py class ARGUMENTS               set homework and mark it

The first start sets up Lattice Lab in .venv, and needs the internet.
LESSON is a number, such as 3. JupyterLab's arguments include --no-browser and --port 9000.
"""

import glob
import hashlib
import importlib.util
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, *(["Scripts", "python.exe"] if os.name == "nt" else ["bin", "python"]))
STAMP = os.path.join(VENV, "lattice-lab-setup.txt")
TOOLS = {  # for each command, its extra and its module
    "book": ("book", "tools.book"),
    "slides": ("book", "tools.slides"),
    "class": ("teach", "tools.marking"),
}
UNFINISHED = "unfinished"
LESSONS = os.path.join(ROOT, "notebooks")
MINE = os.path.join(ROOT, "my-lessons")
BROUGHT = os.path.join(MINE, ".brought-from-notebooks")  # so that no file is brought twice
LESSON_NAME = r"\d\d_[a-z_]+\.ipynb"
LONGEST_ROOT = 97  # Windows allows a path 259 characters, and our longest file needs the rest


def fingerprint() -> str:
    """A value that changes when the dependencies do, or when this folder is moved."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in "requirements.txt", "pyproject.toml":
        digest.update(read(os.path.join(ROOT, name)))
    return digest.hexdigest()


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def read_stamp(stamp: str) -> str:
    if not os.path.exists(stamp):
        return ""
    with open(stamp) as file:
        return file.read()


def write_stamp(stamp: str, text: str) -> None:
    with open(stamp, "w") as file:
        file.write(text)


def set_up() -> None:
    """Make .venv and install what the course needs, unless that has been done."""
    mend_path_file()
    is_usable = bool(read_stamp(STAMP)) and venv_works()
    if is_usable and read_stamp(STAMP) == fingerprint():
        return
    check_path_length()
    if read_stamp(STAMP) and not is_usable:
        print("The Python that made .venv has changed or gone, so .venv will be made again.")
    print("Setting up .venv. This needs the internet, and happens only once.", flush=True)
    if not is_usable:
        make_venv()
    install(["-r", "requirements.txt"], STAMP)


def venv_works() -> bool:
    """Does .venv's Python start, and find the packages that were installed for it?"""
    try:
        return not subprocess.run([PYTHON, "-Ic", "import pip"], capture_output=True).returncode
    except OSError:
        return False


def make_venv() -> None:
    """Make .venv afresh. A .venv that this script did not make keeps its packages, if it works."""
    clear = [] if venv_works() else ["--clear"]
    if subprocess.call([sys.executable, "-m", "venv"] + clear + [VENV]):
        if importlib.util.find_spec("ensurepip") is None:
            sys.exit("This Python cannot make .venv. On Debian or Ubuntu, install python3-venv.")
        sys.exit("Could not make .venv. The message above says why.")


def check_path_length() -> None:
    if len(ROOT) > LONGEST_ROOT and paths_are_limited():
        sys.exit(
            "This folder's path has %d characters. Windows cannot install the course in one of "
            "more than %d. Move the folder somewhere shorter, such as C:\\lattice-lab, and run "
            "this again." % (len(ROOT), LONGEST_ROOT)
        )


def paths_are_limited() -> bool:
    """Is this Windows, with long paths turned off, as they are unless someone turns them on?"""
    if sys.platform != "win32":
        return False
    import winreg

    settings = r"SYSTEM\CurrentControlSet\Control\FileSystem"
    try:
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, settings) as key:
            return not winreg.QueryValueEx(key, "LongPathsEnabled")[0]
    except OSError:
        return True


def extra_stamp(extra: str) -> str:
    return os.path.join(VENV, "lattice-lab-%s-setup.txt" % extra)


def set_up_extra(extra: str) -> None:
    if read_stamp(extra_stamp(extra)) != fingerprint():
        print("Installing the tools for this command. This happens only once.", flush=True)
        install(["-e", ".[%s]" % extra], extra_stamp(extra))


def install(packages: "list[str]", stamp: str) -> None:
    """The stamp is completed last, so a broken-off install is redone."""
    command = [PYTHON, "-m", "pip", "install"] + packages
    if read_stamp(stamp) == UNFINISHED:  # pip would take a half-unpacked package for a whole one
        command.append("--ignore-installed")
    write_stamp(stamp, UNFINISHED)
    if subprocess.call(command, cwd=ROOT):
        sys.exit("The install did not finish. pip says why above. Mend that, and run this again.")
    mend_path_file()
    write_stamp(stamp, fingerprint())


def mend_path_file() -> None:
    """pip names this folder in a .pth file. If the name has an accent, make it a relative one.

    Some Pythons read that file in the system's encoding, and then cannot even start.
    """
    for packages in "Lib/site-packages", "lib/python*/site-packages":
        for path in glob.glob(os.path.join(glob.escape(VENV), packages, "*lattice_lab.pth")):
            if not read(path).isascii():
                with open(path, "wb") as file:
                    file.write(os.fsencode(os.path.relpath(ROOT, os.path.dirname(path))))


def git(*arguments: str) -> bytes:
    """What git prints, or nothing if it fails or this folder is no clone."""
    if not (os.path.exists(os.path.join(ROOT, ".git")) and shutil.which("git")):
        return b""
    result = subprocess.run(["git"] + list(arguments), cwd=ROOT, capture_output=True)
    return b"" if result.returncode else result.stdout


def changed_lessons() -> "list[str]":
    """The files in notebooks that would stop a git pull."""
    paths = git("diff", "HEAD", "--name-only", "-z", "--", "notebooks").split(b"\0")
    return [os.fsdecode(path).partition("/")[2] for path in paths if path]


def is_merging() -> bool:
    return bool(git("rev-parse", "--verify", "MERGE_HEAD"))


def way_to_restore() -> str:
    if is_merging():
        return "    git checkout MERGE_HEAD -- notebooks\n    git commit --no-edit"
    return "    git checkout HEAD -- notebooks"


def write_new(path: str, content: bytes) -> str:
    """Write a file whole, under this name or a numbered one, and return the name."""
    from lattice_lab.course.writing import write_whole  # only now, as Python may be too old for it

    return os.path.relpath(write_whole(Path(path), content, replace=False), ROOT)


def work_in_notebooks() -> "dict[str, bytes]":
    """The files in notebooks that were changed or added, and have not been brought over."""
    changed, work = changed_lessons(), {}
    for name in sorted(glob.glob("**", root_dir=LESSONS, recursive=True)):
        path = os.path.join(LESSONS, name)
        if os.path.isfile(path) and (name in changed or not re.fullmatch(LESSON_NAME, name)):
            # After a clash, the file is full of git's marks, and git holds the learner's side.
            side = ":%d:notebooks/%s" % (2 if is_merging() else 3, name)
            work[name] = git("show", side) or read(path)
    return {name: work[name] for name in work if entry(name, work[name]) not in read_stamp(BROUGHT)}


def entry(name: str, content: bytes) -> str:
    return hashlib.sha256(os.fsencode(name) + content).hexdigest() + "\n"


def bring(name: str, content: bytes) -> str:
    """Put a file in my-lessons. It may replace its own twin, or a lesson that was never saved."""
    target = os.path.join(MINE, name)
    if os.path.isfile(target) and read(target) in (content, git("show", "HEAD:notebooks/" + name)):
        os.remove(target)
    return write_new(target, content)


def bring_work_over() -> None:
    """Copy a learner's work from notebooks to my-lessons, once, and lose nothing there."""
    for name, content in work_in_notebooks().items():
        print("Copied your notebooks/%s to %s" % (name, bring(name, content)))
        write_stamp(BROUGHT, read_stamp(BROUGHT) + entry(name, content))
    print("Nothing in notebooks is left to copy.")
    if changed_lessons():
        print("To put back the original lessons there, and make git pull work, run:")
        print(way_to_restore())


def mention_work() -> None:
    """Say what has changed in notebooks. Only its owner knows whether that is answers or edits."""
    if names := list(work_in_notebooks()):
        print("These files in notebooks are changed or new, and have NOT been copied:")
        print("    " + ", ".join(names))
        print("If they hold your answers, run this before anything else: python3 run.py bring")
        sys.stdout.flush()


def fresh_copy(arguments: "list[str]") -> None:
    """Write an unedited lesson under a name that is not taken."""
    number = os.path.basename(arguments[0]).split("_")[0].zfill(2) if len(arguments) == 1 else ""
    lessons = sorted((n for n in os.listdir(LESSONS) if re.fullmatch(LESSON_NAME, n)), key=len)
    name = next((name for name in lessons if name[:2] == number), None)
    if not name:
        numbers = ", ".join(sorted({name[:2] for name in lessons}))
        sys.exit("Name one lesson, as in: python3 run.py fresh 3. There are " + numbers)
    if name in changed_lessons():
        mention_work()
        sys.exit("notebooks/%s has been changed, so it is not a fresh lesson." % name)
    path = write_new(os.path.join(MINE, "fresh", name), read(os.path.join(LESSONS, name)))
    print("%s is a new copy of notebooks/%s." % (path, name))


def pytest_command(arguments: "list[str]") -> "list[str]":
    """Use every core, with all of a notebook's cells on one, unless the arguments rule it out."""
    is_alone = any(word in ("-s", "--capture=no") or "no:xdist" in word for word in arguments)
    return ["pytest"] + ([] if is_alone else ["-n", "auto", "--dist", "loadscope"]) + arguments


def prepare(arguments: "list[str]") -> "list[str]":
    """Install what the command needs, and return the module to run with its arguments."""
    if arguments and arguments[0] in TOOLS and not os.path.isdir(os.path.join(ROOT, "tools")):
        sys.exit("This is the students' download. That command needs the whole repository.")
    set_up()
    if arguments[:1] == ["test"]:
        return pytest_command(arguments[1:])
    if arguments and arguments[0] in TOOLS:
        extra, module = TOOLS[arguments[0]]
        set_up_extra(extra)
        return [module] + arguments[1:]
    if arguments[:1] == ["edit"]:
        return ["lattice_lab", "notebooks"] + arguments[1:]
    mention_work()
    return ["lattice_lab", "my-lessons"] + arguments


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):
        sys.exit(
            "Lattice Lab needs Python 3.11 or newer, and this is Python %d.%d. "
            "Get one from https://www.python.org/downloads/" % sys.version_info[:2]
        )
    if not {"test", *TOOLS} & set(arguments[:1]) and {"-h", "--help"} & set(arguments):
        print(__doc__)
        return 0
    try:
        if arguments[:1] == ["fresh"]:
            fresh_copy(arguments[1:])
            return 0
        if arguments[:1] == ["bring"]:
            bring_work_over()
            return 0
        command = [PYTHON, "-m"] + prepare(arguments)
    except KeyboardInterrupt:
        sys.exit("\nStopped. The next start will finish the install.")
    except OSError as error:
        sys.exit("Could not go on: %s" % error)
    if arguments[:1] != ["class"]:  # a teacher names files from the folder that they are in
        os.chdir(ROOT)
    # Kernels start in other folders, and some Pythons skip a .pth file that is marked as hidden.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [ROOT, os.environ.get("PYTHONPATH")]))
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program being run
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
