"""Fetch the few packages that the book and the slides carry. Each is kept, and must have its hash.

A registry's address may hold a password or a token, and a library's error quotes the address.
So no message here repeats either one.
"""

import base64
import hashlib
import os
import subprocess
import sys
import tarfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import requests

KEPT = Path(__file__).resolve().parents[1] / ".book-cache"


def npm_files(name: str, version: str, integrity: str, files: Sequence[str]) -> dict[str, bytes]:
    """Some files of an npm package. `npm view NAME dist.integrity` gives its hash."""
    file = f"{name}-{version}.tgz"
    with tarfile.open(_kept(file, integrity, partial(_from_npm, f"{name}/-/{file}"))) as package:
        found = {each: package.extractfile(f"package/{each}") for each in files}
        return {each: content.read() for each, content in found.items() if content}


def wheel(file: str, integrity: str) -> bytes:
    """A wheel for another system, from the index that pip is set to use."""
    return _kept(file, integrity, partial(_from_pip, file)).read_bytes()


def _kept(file: str, integrity: str, fetch: Callable[[], bytes]) -> Path:
    path = KEPT / file
    if path.exists() and _integrity_of(path.read_bytes()) == integrity:
        return path
    try:
        if _integrity_of(content := fetch()) != integrity:
            raise ConnectionError("What came has the wrong hash.")
    except ConnectionError as error:
        advice = f"Or fetch it yourself, and save it in {KEPT}."
        raise ConnectionError(f"{file} could not be fetched. {error} {advice}") from None
    KEPT.mkdir(exist_ok=True)
    (KEPT / ".gitignore").write_text("*\n")
    path.write_bytes(content)
    return path


def _integrity_of(content: bytes) -> str:
    return f"sha512-{base64.b64encode(hashlib.sha512(content).digest()).decode()}"


def _from_npm(path: str) -> bytes:
    setting = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")
    registry = (setting or "https://registry.npmjs.org").rstrip("/")
    try:
        response = requests.get(f"{registry}/{path}", timeout=60)
        if response.ok:
            return response.content
        cause = f"The registry answered {response.status_code}."
    except (OSError, ValueError) as error:
        cause = f"The request ended in {type(error).__name__}."
    raise ConnectionError(f"{cause} Check your connection, or set npm_config_registry.")


def _from_pip(file: str) -> bytes:
    name, version, python, _, system = file.removesuffix(".whl").split("-")
    wanted = f"{name}=={version} --no-deps --platform {system} --python-version {python[2:]}"
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", "--no-input", *wanted.split()]
        subprocess.run([*command, "--dest", folder], capture_output=True)
        if not Path(folder, file).exists():
            raise ConnectionError(f"To see why, run: pip download {wanted}\n")
        return Path(folder, file).read_bytes()
