"""Settings for every test run, the notebooks' included."""

import os

# A bar appears when work is slow, and a busy machine must not change a notebook's output.
os.environ["TQDM_DISABLE"] = "1"
