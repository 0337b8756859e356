"""Whose a file is, by its name and by the id inside it."""

import pytest

from tools.marking.owners import whose

CLASS = {
    "s1": "Lee, Ann",
    "s12": "Bob Ray",
    "last": "Cy Young",
    "zoë": "Sam Roe",
    "o'neil@x.org": "Sam Roe",
    "m7": "Müller, Zoë",
    "w3": "Łukasz Sæbø",
    "cyyoung": "Cyril Young",
    "a_b": "",
    "b": "",
    "4711": "",
}


@pytest.mark.parametrize(
    "name, typed, owner",
    [
        ("quiz-s1.ipynb", "s12", "s1"),
        ("quiz-S12 (1).ipynb", "", "s12"),
        ("zoe\u0308/work.ipynb", "s1", "zoë"),
        ("o'neil@x.org.ipynb", "", "o'neil@x.org"),
        ("quiz-a_b.ipynb", "", "a_b"),
        ("First Last_657755_assignsubmission_file_/quiz-s1.ipynb", "s1", "s1"),
        ("First Last_657755_assignsubmission_file_quiz-s1.ipynb", "s1", "s1"),
        ("Ann Lee_657755_assignsubmission_file_/quiz.ipynb", "", "s1"),
        ("Sam Roe_657755_assignsubmission_file_/quiz.ipynb", "O’Neil@X.org ", "o'neil@x.org"),
        ("raybob_LATE_222_999_quiz-1.ipynb", "s12", "s12"),
        ("someone_4711_999_quiz.ipynb", "", "4711"),
        ("Homework 1_s12_attempt_2027-01-12-10-11-12_quiz.ipynb", "s12", "s12"),
        ("roesam_111_999_quiz-zoë.ipynb", "", "zoë"),
        ("quiz-cyyoung.ipynb", "", "cyyoung"),
        ("Untitled.ipynb", "s1", "s1"),
        ("Ann Lee hw4.ipynb", "s1", "s1"),
        ("Sam Roe hw4.ipynb", "zoë", "zoë"),
        ("raybob_222_999_quiz.ipynb", "mistyped", "s12"),
        ("Ann Lee_657755_assignsubmission_file_/quiz.ipynb", "mistyped", "s1"),
        ("work of o'neil@x.org, final.ipynb", "mistyped", "o'neil@x.org"),
    ],
)
def test_a_file_with_one_owner(name, typed, owner):
    assert whose(name, typed, CLASS, "quiz") == ([owner], "")


@pytest.mark.parametrize(
    "name, typed, rows",
    [
        ("First Last_657755_assignsubmission_file_/quiz.ipynb", "s1", ["last", "s1"]),
        ("First Last_657755_assignsubmission_file_/quiz.ipynb", "", ["last"]),
        ("First Last_657755_assignsubmission_file_/quiz.ipynb", "mistyped", ["last"]),
        ("Bob Ray_657755_assignsubmission_file_/quiz.ipynb", "s1", ["s1", "s12"]),
        ("Sam Roe_657755_assignsubmission_file_/quiz.ipynb", "", ["o'neil@x.org", "zoë"]),
        ("leeann_111_999_quiz.ipynb", "s12", ["s1", "s12"]),
        ("leeann_111_999_quiz-s12.ipynb", "s12", ["s1", "s12"]),
        ("Bob Ray_657755_assignsubmission_file_/s1.ipynb", "s1", ["s1", "s12"]),
        ("Lukasz Saebo_701_assignsubmission_file/quiz.ipynb", "s12", ["s12", "w3"]),
        ("sæbøłukasz_111_999_quiz.ipynb", "s12", ["s12", "w3"]),
        ("mullerzoe_111_999_quiz.ipynb", "s12", ["m7", "s12"]),
        ("someone_4711_999_quiz-s1.ipynb", "s1", ["4711", "s1"]),
        ("s12/quiz-s1.ipynb", "s1", ["s1", "s12"]),
        ("s1 and s12.ipynb", "s1", ["s1", "s12"]),
        ("s123.ipynb", "", []),
        ("Ann Lee hw4.ipynb", "mistyped", ["s1"]),
        ("hw4_Zoe_Müller.ipynb", "", ["m7"]),
        ("Bob-Ray-final.ipynb", "s1", ["s1", "s12"]),
        ("Cyril Young hw4.ipynb", "mistyped", ["cyyoung"]),
        ("Mary Ann Lee_657755_assignsubmission_file_/quiz.ipynb", "", ["s1"]),
        ("Joann Leeds hw4.ipynb", "", []),
    ],
)
def test_a_file_that_goes_to_no_one(name, typed, rows):
    students, problem = whose(name, typed, CLASS, "quiz")
    assert students == rows and problem
