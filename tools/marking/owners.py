"""Whose is a file? Its name and the id inside it are both evidence."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import combinations
from pathlib import PurePosixPath

from .students import plain_id

_A_WORD, _BETWEEN_UNDERSCORES = r"[^\W_]", r"[^_/]"  # what may not touch the id
_IN_ASCII = str.maketrans(  # the letters that Unicode does not split into a letter and an accent
    dict(zip("øłđðħıæœþ", ["o", "l", "d", "d", "h", "i", "ae", "oe", "th"], strict=True))
)


def whose(
    name: str, typed: str, students: dict[str, str], assignment: str
) -> tuple[list[str], str]:
    """A file's one owner and no problem; or whose it might be, and why it goes to no one.

    >>> students = {"s1": "First Last", "last": "Other Person"}
    >>> whose("First Last_657_file_/quiz-s1.ipynb", "", students, "quiz")
    (['s1'], '')
    >>> whose("First Last_657_file_/mine.ipynb", "s1", students, "quiz")
    (['last', 's1'], "its name points to last and s1, and the id inside it is 's1'")
    """
    ids = {plain_id(student): student for student in students}
    path = PurePosixPath(plain_id(name))
    folders, stem = path.parts[:-1], re.sub(r" ?\(\d+\)$", "", path.stem)  # a browser adds (1)
    rest = "/".join([*folders, stem]).replace(plain_id(assignment), "/")
    inside = {ids[plain_id(typed)]} if plain_id(typed) in ids else set()
    in_fields = _ids_in(re.sub(r"/-", "/", rest), ids, _BETWEEN_UNDERSCORES)
    is_just_an_id = any(part in ids for part in (*folders, stem))
    if is_just_an_id or any(stem.endswith(f"{plain_id(assignment)}-{each}") for each in ids):
        pointed_to = in_fields | {ids[part] for part in (*folders, stem) if part in ids}
        around = [field for field in re.split("/-?|_", rest) if field not in ids]
        senders = _named_in(around, students)  # an id may spell another's name
        if len(pointed_to) == 1 and (not senders or pointed_to <= senders):
            return sorted(pointed_to), ""
    by_name = _named_in(re.split("[_/]", rest), students)
    mentioned = by_name or _named_in(_phrases(rest), students)  # may be part of a longer name
    by_id = _ids_in(rest, ids, _A_WORD)
    pointed_to = by_id | (mentioned & (by_id | inside) or mentioned)  # two may share a name
    possible = sorted(pointed_to | inside)
    is_sure = inside or in_fields or by_name or any(map(_could_only_be_an_id, by_id))
    if len(possible) == 1 and is_sure:
        return possible, ""
    outer = f"its name points to {' and '.join(sorted(pointed_to)) or 'no student'}"
    inner = (
        f"the id inside it is {typed.strip()!r}" if typed.strip() else "there is no id inside it"
    )
    return possible, f"{outer}, and {inner}"


def _could_only_be_an_id(text: str) -> bool:
    """A word or a short number may be in a file's name by chance."""
    return not text.isalpha() and len(text) > (4 if text.isdigit() else 3)


def _ids_in(text: str, ids: dict[str, str], may_not_touch: str) -> set[str]:
    """The ids that stand by themselves in a text, other than as part of a longer id."""
    found = set()
    for each in sorted(ids, key=len, reverse=True):
        if each in text:
            alone = rf"(?<!{may_not_touch}){re.escape(each)}(?!{may_not_touch})"
            text, times = re.subn(alone, "/", text)
            found |= {ids[each]} if times else set()
    return found


def _phrases(text: str) -> list[str]:
    """Every run of neighbouring words in a text."""
    words = re.split(r"[\W_]+", text)
    return [" ".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2)]


def _named_in(texts: list[str], students: dict[str, str]) -> set[str]:
    """The students whose whole name, either way round, is one of the texts."""
    fields = {_letters([text]) for text in texts} - {""}
    found = set()
    for student, name in students.items():
        words = plain_id(name).split()
        if any(_letters(words[n:] + words[:n]) in fields for n in range(len(words))):
            found.add(student)
    return found


def _letters(words: Iterable[str]) -> str:
    """Without accents, which a download may drop from a name."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", "".join(words))).translate(_IN_ASCII)
