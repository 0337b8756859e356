"""Write NAME.slides.html beside each lesson: all of them, or the files named."""

import argparse
from pathlib import Path

from nbformat.reader import NotJSONError

from .page import page_of

parser = argparse.ArgumentParser(prog="python3 run.py slides", description=__doc__)
parser.add_argument("lessons", nargs="*", type=Path)
every_lesson = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))
for lesson in parser.parse_args().lessons or every_lesson:
    try:
        lesson.with_suffix(".slides.html").write_text(page_of(lesson), encoding="utf-8")
    except (OSError, NotJSONError) as error:
        parser.error(f"no slides for {lesson}: {error}")
    print("wrote", lesson.with_suffix(".slides.html"))
