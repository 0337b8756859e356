"""Class lists in, and gradebooks out. The exports are written from each system's documents."""

import re

import pytest
from marking.classroom import COMMANDS, GUIDE, words_of

from tools.marking import ClassError
from tools.marking.__main__ import parser
from tools.marking.marks import Result
from tools.marking.students import read_students
from tools.marking.upload import Upload

# The mark goes where the § is.
CANVAS = """\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Homework 10 (7),Homework 1 (5)
,,,,,,Manual Posting
    Points Possible,,,,,10.00,20.00
"O'Neil, Zoë",11,007,o'neil@x.org,"A, and ""B""\",9.50,§
"Ray, Bob",12,,bob@x.org,A,,
"""
MOODLE = """\ufeffIdentifier,"Full name","Email address",Status,Grade,"Grade can be changed"
"Participant 657755","Zoë O'Neil",o'neil@x.org,"Submitted,
late",§,Yes
"Participant 657756","Bob Ray",bob@x.org,"No submission",,Yes"""
BLACKBOARD = """\ufeff"Last Name"\t"First Name"\t"Username"\t"Homework 1 [Total Pts: 20 Score] |6"\r
"O'Neil"\t"Zoë"\t"o'neil@x.org"\t"§"\r
"Ray"\t"Bob"\t"bob@x.org"\t""\r
"""
RESULTS = [Result("o'neil@x.org", "", 20, total=17.5), Result("bob@x.org", "", 20, doubts=["?"])]


@pytest.mark.parametrize(
    "file, text, encoding, names",
    [
        ("canvas.csv", CANVAS, "utf-8", ["O'Neil, Zoë", "Ray, Bob"]),
        ("canvas.csv", CANVAS[1:], "cp1252", ["O'Neil, Zoë", "Ray, Bob"]),
        ("moodle.csv", MOODLE, "utf-8", ["Zoë O'Neil", "Bob Ray"]),
        ("blackboard.xls", BLACKBOARD, "utf-16-le", ["Zoë O'Neil", "Bob Ray"]),
    ],
)
def test_the_guides_commands_on_each_export(file, text, encoding, names, tmp_path):
    (tmp_path / file).write_bytes(text.replace("§", "").encode(encoding))
    start, mark = (parser().parse_args(words_of(c, tmp_path)) for c in COMMANDS if file in c)
    students = read_students(start.students, start.id_column, start.name_column or ())
    assert students == dict(zip(["o'neil@x.org", "bob@x.org"], names))
    upload = Upload(mark.fill, mark.column, mark.id_column, students)
    assert upload.late_students() == ({"o'neil@x.org"} if text == MOODLE else set())
    upload.write(RESULTS, {}, tmp_path / "upload")
    (filled,) = tmp_path.glob("upload.*")
    assert filled.read_bytes() == text.replace("§", "17.5").encode(encoding)


def test_half_a_name_is_not_taken_in_silence(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("First name,Surname,Email address\nAnn,Lee,a@x.org\n")
    assert read_students(tmp_path / "a.csv", "Email address") == {"a@x.org": "Ann"}
    assert re.search('"First name" alone.*--name-column.*"Surname"', capsys.readouterr().out)
    both = ["First name", "Surname"]
    assert read_students(tmp_path / "a.csv", "Email", both) == {"a@x.org": "Ann Lee"}


@pytest.mark.parametrize(
    "old, is_replaced",
    [("", True), ("Needs Grading", True), ("13,00", True), ("EX", False), ("15", False)],
)
def test_only_a_blank_or_an_earlier_mark_is_replaced(old, is_replaced, tmp_path, capsys):
    text = "id;x;mark\no'neil@x.org;1,5;{}\nbob@x.org;;3\n"
    (tmp_path / "a.csv").write_text(text.format(old))
    filled = {"o'neil@x.org": [13], "bob@x.org": [3, 15]}
    Upload(tmp_path / "a.csv", "mark", None, filled).write(RESULTS, filled, tmp_path / "b")
    *listed, last = capsys.readouterr().out.splitlines()
    left = [line.split(":")[0] for line in listed]
    assert ("Upload" in last) == (tmp_path / "b.csv").exists() == is_replaced
    if is_replaced:
        assert (tmp_path / "b.csv").read_text() == text.format("17,5") and last.endswith("b.csv")
        assert left == ["bob@x.org"] and filled["o'neil@x.org"] == [13, 17.5]
    else:
        assert left == list(filled) and old in listed[0] and "17.5" in listed[0]


@pytest.mark.parametrize(
    "column, students, cause",
    [
        ("Homework", ["11"], 'more than one column named "Homework". Its columns are: "Student"'),
        ("Quiz", ["11"], 'no column named "Quiz"'),
        ("Homework 1", ["s1"], "no one column holds this class's ids"),
        ("ID", ["11"], "holds the ids"),
    ],
)
def test_a_column_that_cannot_be_filled(column, students, cause, tmp_path):
    (tmp_path / "canvas.csv").write_text(CANVAS, encoding="utf-8")
    with pytest.raises(ClassError, match=cause):
        Upload(tmp_path / "canvas.csv", column, None, students)


@pytest.mark.parametrize(
    "text, expected",
    [
        (
            re.search(r"```text\n(.*?)```", GUIDE, re.S)[1],
            {"s101": "Student, First", "s102": "Second Student"},
        ),
        ("ID;First name;Last name;Group\r\n007;José;Ñ;b\r\n;;;\r\n", {"007": "José Ñ"}),
        ("\nsep=;\nid;name\ra;Last, First\r", {"a": "Last, First"}),
        ("id,group\na,b", {"a": ""}),
        (CANVAS[1:], '--name-column. Its columns are: "Student", "ID"'),
        (MOODLE[1:], '--id-column. Its columns are: "Identifier", "Full name"'),
        ("id,name\na,A\nA,B", "line 3: the id 'A' is given twice"),
        ("id,name\n../a,A", "line 2: the id '../a' must be"),
        ("id,name\na,Last, First", "line 2: .* in quotes"),
        ('id,name\na,"A\nb,B\n', "line 2: a quote"),
        ("id,name\n", "no students"),
        ("", "is empty"),
        ("PK\3\4\0\0", "not a text file"),
    ],
)
def test_class_lists(text, expected, tmp_path):
    (tmp_path / "list.csv").write_bytes(text.encode("cp1252"))
    if isinstance(expected, dict):
        assert read_students(tmp_path / "list.csv") == expected
    else:
        with pytest.raises(ClassError, match=expected):
            read_students(tmp_path / "list.csv")
