"""A kernel for a student's notebook, which cannot start a program or change the teacher's files.

    python confined.py SCRATCH CLASS_FOLDER [the kernel's options]

On every system an audit hook refuses what Python is asked to do, which stops an ordinary cell.
On Linux, Landlock and seccomp make the system itself refuse, whatever the code is written in.
"""

import ctypes
import errno
import os
import re
import site
import sys
import sysconfig
from pathlib import Path
from typing import Any

import lattice_lab

_PACKAGE = Path(lattice_lab.__file__).parent
_KEPT_VARIABLES = "PATH|SYSTEMROOT|WINDIR|LANG|LC_.*|JPY_.*|.*_NUM_THREADS"
_FOLDER_VARIABLES = "HOME USERPROFILE TMPDIR TEMP TMP IPYTHONDIR MPLCONFIGDIR".split()

# Python's audit events. Each that changes a file has this many paths among its first arguments.
_PROGRAM_EVENTS = {
    *("subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile"),
    *("os.fork", "os.forkpty", "os.kill", "os.killpg", "_winapi.CreateProcess", "webbrowser.open"),
}
_FILE_EVENTS = {
    **dict.fromkeys(["os.remove", "os.mkdir", "os.rmdir", "os.truncate", "shutil.rmtree"], 1),
    **dict.fromkeys(["os.chmod", "os.chown", "os.utime", "sqlite3.connect"], 1),
    **dict.fromkeys(["os.rename", "os.link", "os.symlink", "_winapi.CopyFile2"], 2),
}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

_LINUX_FILES = """/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /usr/share /etc/ld.so.cache
    /etc/localtime /dev/urandom /sys/devices/system/cpu /proc/stat /proc/meminfo /proc/cpuinfo
    /proc/self/stat /proc/self/statm /proc/self/status""".split()

# System calls that Landlock lets through. Those that would change a file's details do nothing and
# report success, since copying a file within the scratch folder uses them.
_REFUSED_CALLS = "socket connect io_uring_setup execve execveat kill truncate".split()
_IGNORED_CALLS = """chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes
    utimensat futimesat setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr
    setxattrat removexattrat""".split()
_SECCOMP_ALLOW, _SECCOMP_RETURN_ERRNO, _SECCOMP_ALL_THREADS = 0x7FFF0000, 0x50000, 4


def linux_lacks() -> list[str]:
    """What this Linux would need, to enforce the limits itself. Other systems are asked nothing."""
    lacking = []
    if sys.platform == "linux":
        import landlock

        try:
            landlock.landlock_abi_version()
        except landlock.LandlockError:
            lacking.append("Landlock")
        try:
            ctypes.CDLL("libseccomp.so.2")
        except OSError:
            lacking.append("libseccomp")
    return lacking


def _libraries() -> list[str]:
    """The folders of Python, of what is installed in it, and of the course's package."""
    standard = sysconfig.get_path("stdlib")
    compiled = [os.path.join(sys.base_prefix, name) for name in ("lib", "DLLs", "Library")]
    return [standard, *compiled, *site.getsitepackages(), site.getusersitepackages(), str(_PACKAGE)]


def _limit_files(scratch: str, libraries: list[str]) -> None:
    """Landlock binds only the threads that are started afterwards, so this comes first."""
    from landlock import FSAccess, Ruleset

    rules = Ruleset()
    for path in filter(os.path.exists, libraries + _LINUX_FILES):
        os.open(path, os.O_RDONLY)  # a file in /proc loses its rule unless it stays open
        listing = FSAccess.READ_DIR if os.path.isdir(path) else 0
        rules.allow(path, rules=FSAccess.READ_FILE | listing)
    rules.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
    never = FSAccess.EXECUTE | FSAccess.MAKE_CHAR | FSAccess.MAKE_BLOCK
    rules.allow(scratch, rules=FSAccess.all() & ~never)
    rules.apply()


def _limit_system_calls() -> None:
    """No socket can be opened after this, so the kernel must already have its own."""
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(seccomp.seccomp_init(_SECCOMP_ALLOW))
    for name in _REFUSED_CALLS + _IGNORED_CALLS:  # one that this system lacks is passed over
        number = seccomp.seccomp_syscall_resolve_name(name.encode())
        error = errno.EPERM if name in _REFUSED_CALLS else 0
        seccomp.seccomp_rule_add(rules, _SECCOMP_RETURN_ERRNO | error, number, 0)
    if seccomp.seccomp_attr_set(rules, _SECCOMP_ALL_THREADS, 1) or seccomp.seccomp_load(rules):
        raise OSError("seccomp would not confine the kernel")


def _limit_python(scratch: str, libraries: list[str], private: list[str]) -> None:
    """Refuse programs, changes outside the scratch folder, and reading in the private folders."""

    def real(path: Any) -> str:
        return os.path.join(os.path.normcase(os.path.realpath(os.fsdecode(path))), "")

    writable = real(scratch), real(os.devnull)
    readable, hidden = (*writable, *map(real, libraries)), tuple(map(real, private))

    def check(path: Any, is_change: bool) -> None:
        if isinstance(path, int):  # a file that is already open
            return
        if is_change and not real(path).startswith(writable):
            raise PermissionError(errno.EACCES, "Marking does not let a notebook change", path)
        if real(path).startswith(hidden) and not real(path).startswith(readable):
            raise PermissionError(errno.EACCES, "Marking does not let a notebook read", path)

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            check(arguments[0], is_change=bool(arguments[2] & _WRITING))
        elif event in _FILE_EVENTS:
            for path in arguments[: _FILE_EVENTS[event]]:
                check(path, is_change=True)
        elif event in _PROGRAM_EVENTS:
            _refuse_program()

    sys.addaudithook(hook)
    if sys.platform != "win32":  # multiprocessing starts Python with this, which has no event
        sys.modules["_posixsubprocess"].fork_exec = _refuse_program  # type: ignore[attr-defined]


def _refuse_program(*_: object, **__: object) -> None:
    raise PermissionError(errno.EACCES, "Marking does not let a notebook start or stop a program")


def _replace_environment(scratch: str) -> None:
    """The teacher's variables may hold passwords."""
    for name in list(os.environ):
        if not re.fullmatch(_KEPT_VARIABLES, name):
            del os.environ[name]
    os.environ.update(dict.fromkeys(_FOLDER_VARIABLES, scratch), NBGRADER_EXECUTION="autograde")


def _make_forgiving(shell: Any) -> None:
    """A command, an exit() or a statement that fails does not stop the rest of its cell."""
    run_statement = shell.run_code

    async def run_code(code: Any, result: Any = None, **options: Any) -> bool:
        has_failed = await run_statement(code, result, **options)
        return bool(has_failed) and not isinstance(result and result.error_in_exec, Exception)

    def skip_command(*_: object, **__: object) -> None:
        print("Marking does not run commands or install anything, so this line was skipped.")

    shell.run_code, shell.ask_exit = run_code, lambda: None
    shell.system = skip_command
    shell.getoutput = _refuse_program  # a made-up output could make a right answer look wrong


def main(scratch: str, class_folder: str, *options: str) -> None:
    libraries = _libraries()
    private = [class_folder, str(Path(__file__).parents[2]), os.path.expanduser("~")]
    is_enforced = sys.platform == "linux" and not linux_lacks()
    _replace_environment(scratch)
    from ipykernel.kernelapp import IPKernelApp

    if is_enforced:
        _limit_files(scratch, libraries)
    kernel: Any = IPKernelApp.instance()
    kernel.init_heartbeat = lambda: None  # marking does not use it, and it opens its socket late
    kernel.initialize(list(options))
    _make_forgiving(kernel.shell)
    sys.path.append(os.getcwd())  # for a module that the teacher keeps beside the assignment
    if is_enforced:
        _limit_system_calls()
    _limit_python(scratch, libraries, private)
    kernel.start()


if __name__ == "__main__":
    main(*sys.argv[1:])
