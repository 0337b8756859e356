"""Print the tables in docs/performance.md: all of them, or the parts named."""

import os
import platform
import sys

from . import computing, key_presses, scaling, sliders

PARTS = {
    "key-presses": key_presses.report,
    "computing": computing.report,
    "scaling": scaling.report,
    "sliders": sliders.report,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part named {unknown.pop()}. Choose from: {', '.join(PARTS)}")
    os.environ["TQDM_DISABLE"] = "1"
    print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in sys.argv[1:] or PARTS:
        print()
        PARTS[name]()
