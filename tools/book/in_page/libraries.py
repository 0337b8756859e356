"""Supply what a lesson imports and the page lacks: NumPy, and stand-ins for all that draws."""

import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from lattice_lab import limits

_DRAWING = "lattice_lab.plots.", "lattice_lab.widgets.", "matplotlib.", "ipywidgets.", "PIL."


def supply(fetch_numpy: Callable[[], object]) -> None:
    """From now on, an import that would fail comes here."""
    # The package keeps to its plain methods, since its fast ones need 64-bit integers.
    vars(limits)["find_spec"] = lambda name: None
    finder: Any = _Finder(fetch_numpy)
    sys.meta_path.append(finder)


class _Finder:
    def __init__(self, fetch_numpy: Callable[[], object]) -> None:
        self._fetch_numpy = fetch_numpy

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name == "numpy":
            self._fetch_numpy()
            PathFinder.invalidate_caches()
            return PathFinder.find_spec(name)
        loader: Any = self
        return (
            ModuleSpec(name, loader, is_package=True) if f"{name}.".startswith(_DRAWING) else None
        )

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = _Skipped(module.__name__).__getattr__


class _Skipped:
    """Stands in for a function that draws, and for whatever it would return."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, *_: object, **__: object) -> "_Skipped":
        if self._name:
            print(f"{self._name}(…) was skipped, since only the notebook can draw.")
        return _Skipped("")

    def __getattr__(self, name: str) -> "_Skipped":
        if name.startswith(("__", "cache_")):  # Python and the checker ask for these
            raise AttributeError(name)
        return _Skipped(self._name and name)

    def __getitem__(self, _: object) -> "_Skipped":
        return self

    def __iter__(self) -> Iterator["_Skipped"]:
        return iter([self, self])  # as in `figure, ax = plt.subplots()`

    def __repr__(self) -> str:
        return ""
