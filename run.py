"""Set up Lattice Lab in .venv, then open the course or test it.

python3 run.py [JUPYTERLAB ARGUMENTS]
python3 run.py test [PYTEST ARGUMENTS]
"""

import hashlib
import os
import signal
import subprocess
import sys

ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, *(["Scripts", "python.exe"] if os.name == "nt" else ["bin", "python"]))
STAMP = os.path.join(VENV, "lattice-lab-setup.txt")
UNFINISHED = "unfinished"


def fingerprint() -> str:
    """A value that changes when the dependencies do, or when this folder is moved."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in "requirements.txt", "pyproject.toml":
        with open(os.path.join(ROOT, name), "rb") as file:
            digest.update(file.read())
    return digest.hexdigest()


def read_stamp() -> str:
    if not os.path.exists(STAMP):
        return ""
    with open(STAMP) as file:
        return file.read()


def write_stamp(text: str) -> None:
    with open(STAMP, "w") as file:
        file.write(text)


def set_up() -> None:
    """Install what is missing. The stamp is completed last, so a broken-off install is redone."""
    stamp = read_stamp()
    if stamp == fingerprint() and os.path.exists(PYTHON):
        return
    print("Setting up .venv. This needs the internet, and happens only once.", flush=True)
    if not (stamp and os.path.exists(PYTHON)):
        if subprocess.call([sys.executable, "-m", "venv", VENV]):
            sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    write_stamp(UNFINISHED)
    install = [PYTHON, "-m", "pip", "install", "-r", "requirements.txt"]
    if stamp == UNFINISHED:  # pip would take a half-unpacked package for a whole one
        install.append("--ignore-installed")
    if subprocess.call(install, cwd=ROOT):
        sys.exit("The install did not finish. Check your connection, then run this again.")
    write_stamp(fingerprint())


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):
        sys.exit(
            "Lattice Lab needs Python 3.11 or newer, and this is Python %d.%d. "
            "Get one from https://www.python.org/downloads/" % sys.version_info[:2]
        )
    try:
        set_up()
    except KeyboardInterrupt:
        sys.exit("\nStopped. The next start will finish the install.")
    os.chdir(ROOT)
    if arguments[:1] == ["test"]:
        command = [PYTHON, "-m", "pytest"] + arguments[1:]
    else:
        command = [PYTHON, "-m", "lattice_lab", "notebooks"] + arguments
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program being run
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
