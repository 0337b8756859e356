from importlib.util import find_spec

_NEED_NBGRADER = "confined", "exports", "pages", "repair", "term"

# These need: pip install -e ".[teach]"
if not find_spec("nbgrader"):
    collect_ignore_glob = ["*class*.py", *(f"test_{name}.py" for name in _NEED_NBGRADER)]
