"""Print the figures in docs/performance.md, with their floors and aims: all, or the parts named."""

import os
import platform
import sys
from importlib import import_module

PARTS = """
    key-presses live-figures book computing searches calls scaling reading verdicts marking sliders
""".split()

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part named {unknown.pop()}. Choose from: {', '.join(PARTS)}")
    os.environ["TQDM_DISABLE"] = "1"
    print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in sys.argv[1:] or PARTS:
        print()
        import_module(f"benchmarks.{name.replace('-', '_')}").report()
