"""Find the statements that an answer depends on, without running them."""

import re
from collections import ChainMap, defaultdict
from functools import cache
from zlib import crc32

from ..course.cells import CHECK, names_read, names_set
from ..course.mending import statements

Steps = dict[str, str]  # statements, each under a checksum of itself and all that is behind it
_DEFINES = re.compile(r"(def|class|from|import) |@|\w+ = lambda\b")
# Of a definition, only the decorators, the default values and a class's own values run at once.
_NAME_AND_BODY = re.compile(r"(?s)^class \w+|\bdef \w+([^\n]*).*|^\w+ = lambda([^:]*).*")
_HOLDS_NO_DATA = re.compile(r"from |import |def (?!.*=([{[]|\w+\())")  # unlike def f(memo={})
_GLOBAL = re.compile(r"(?m)^ *global (.*)")
_MAY_ALTER = re.compile(
    r"(?m)^ *(global |del |@|(?!print\(|show\(|explore\()\w+\()"  # a cache, or a call as a line
    r"|(\]|\.\w+)\)?(, .*)? = | [-+*/%|&^@]+= "  # a[0] = 1, a.b = 1 or a += b
    r"|(?<!\bmath)(?<!\bexercises)\.\w+\(|\b(next|heap\w+)\("  # a method, or a call that uses up
)
_SETS_NOTHING = re.compile(r"(?ms)\A\s*(%%(?!time\b|cap)|[^%\s].*^%%\w).*|%timeit [^(\n]*=.*?$")
_LAZY = re.compile(  # data that changes when it is read
    r"\byield\b|= \S*defaultdict|^\w+ = (\(.* for |\S*(map|zip|filter|iter|product|tions|paths)\()"
)
_SETTING = re.compile(r"(?m)^(?:from .* \*|%r(?:un|eset)|sys\.set|\S*(?:getcontext|\.seed)\().*")


def lineage(cells: list[str], indirect: bool = True) -> Steps:
    r"""The statements behind the last cell's checks, when all the cells are run in turn.

    The indirect ones may alter the answer's data, or have since set a name that it was made from.

    >>> sorted(lineage(["row = []", "other = 2", "grow(row)", "check('x', row)"]).values())
    ["check('x', row)", 'grow(row)', 'row = []']
    """
    behind = defaultdict[str, Steps](dict)
    for cell in cells:
        needed, before = Steps(), ""  # a line above, in the same cell, may fail for want of a name
        for names, text in statements(_SETS_NOTHING.sub("pass", cell)):
            now = _NAME_AND_BODY.sub(r"\1\2", text) if _DEFINES.match(text) else text
            reached = list(_inputs(text) & set(re.findall(r"\w+", now)))
            follows = None if indirect and CHECK.search(now) else _DEFINES.match  # None is all
            for name in reached:  # a function looks its names up when it is called
                texts = filter(follows, behind[name].values())
                reached += set().union(*map(_inputs, texts)) - {*reached}
            steps = dict(ChainMap(*(behind[name] for name in reached)))
            calls = any(behind.get(name) for name in re.findall(r"(\w+)\(", now))
            run = "\n".join([now, *filter(_DEFINES.match, steps.values() if calls else [])])
            alters = _MAY_ALTER.search(run) or any(map(_LAZY.search, steps.values()))
            steps[str(crc32(ascii([text, before, *sorted(steps)]).encode()))] = text
            before += "" if _DEFINES.match(text) else f"{text}{sorted(filter(behind.get, reached))}"
            for name in _sharing(steps, behind) if alters and indirect else ():
                behind[name] = behind[name] | steps
            for name in names | _globals(run) or {"_"}:  # IPython keeps the last result in _
                old = behind[name] if re.match(r"(if|for|while|try)\b", text) else {}  # may stay
                behind[name] = (old | {f"{name} {len(old)}": text} if old else {}) | steps
            needed |= steps if CHECK.search(run) else {}
    return needed | dict.fromkeys(_SETTING.findall("\n".join(cells)), "")  # these may bear on all


def _sharing(steps: Steps, behind: dict[str, Steps]) -> set[str]:
    """Every name whose value may hold some of the data that these statements made."""
    data = {key for key, text in steps.items() if not _HOLDS_NO_DATA.match(text)}
    return {name for name in behind if not data.isdisjoint(behind[name])}


@cache
def _inputs(text: str) -> set[str]:
    """The names whose earlier values a statement may use: not one that it begins by setting."""
    names, lines = names_set(text) | _globals(text), _GLOBAL.sub("", text)
    first = {name: "".join(re.findall(rf".*\b{name}\b.*", lines)[:1]) for name in names}
    sets = r" *(for [\w, ()]+ in |[\w, ()]+ = )(?!.*\b{}\b)"
    fresh = {name for name in names if re.match(sets.format(name), first[name])}
    return (names_read(text) | names.intersection(re.findall(r"(\w+) \S+= ", text))) - fresh


def _globals(text: str) -> set[str]:
    return {name for line in _GLOBAL.findall(text) for name in line.split(", ")}
