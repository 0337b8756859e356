"""Find the statements that an answer depends on, without running them."""

import re
from collections import ChainMap, defaultdict
from functools import cache
from zlib import crc32

from ..course.cells import names_read, names_set
from ..course.mending import statements

Steps = dict[str, str]  # statements, each under a checksum of itself and all that is behind it
_DEFINES = re.compile(r"(def|class|from|import) |@|\w+ = lambda\b")
_BODY = re.compile(r"(?s)(\bdef [^\n]*|\blambda[^:]*).*")  # runs later, unlike a default value
_GLOBAL = re.compile(r"(?m)^ *global (.*)")
_MAY_ALTER = re.compile(
    r"(?m)^ *(global |del |(?!print\()\w+\()"  # a call whose value is not used
    r"|(\]|\.\w+)\)?(, .*)? = | [-+*/%|&^@]+= "  # a[0] = 1, a.b = 1 or a += b
    r"|(?<!\bmath)(?<!\bexercises)\.\w+\(|\b(next|heap\w+)\("  # a method, or a call that uses up
)


def lineage(cells: list[str]) -> Steps:
    r"""The statements behind the last cell when all are run in turn, and that cell as "cell".

    >>> sorted(lineage(["row, other = [], 1\nother = 2", "row.append(1)", "row"]).values())
    ['row', 'row, other = ([], 1)', 'row.append(1)']
    """
    behind = defaultdict[str, Steps](dict)
    for cell in cells:
        needed = {"cell": "\n".join(text for _, text in statements(cell))}
        for names, text in statements(cell):
            now = _BODY.sub(r"\1", text) if _DEFINES.match(text) else text
            reached = ["*", *_inputs(text) & set(re.findall(r"\w+", now))]  # * for star imports
            for name in reached:  # a function looks its names up when it is called
                functions = filter(_DEFINES.match, behind[name].values())
                reached += set().union(*map(_inputs, functions)) - {*reached}
            needed |= (steps := dict(ChainMap(*(behind[name] for name in reached))))
            calls = any(behind.get(name) for name in re.findall(r"(?<!def )\b(\w+)\(", now))
            run = "\n".join([now, *filter(_DEFINES.match, steps.values() if calls else [])])
            names = names | _globals(run) or {"*" if text.endswith("*") else "_"}  # _ is IPython's
            altered = _sharing(steps, behind) if _MAY_ALTER.search(run) else set()
            steps[str(crc32(ascii([text, *sorted(steps - behind["*"].keys())]).encode()))] = text
            for name in altered:
                behind[name] = behind[name] | steps
            for name in names:  # a loop or an if may leave the old value
                old = behind[name] if re.match(r"(if|for|while|try)\b", text) else {}
                behind[name] = (old | {f"{name} {len(old)}": text} if old else {}) | steps
    return needed


def _sharing(steps: Steps, behind: dict[str, Steps]) -> set[str]:
    """Every name whose value may hold some of the data that these statements made."""
    data = {key for key, text in steps.items() if not re.match(r"(def|from|import) |@", text)}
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
