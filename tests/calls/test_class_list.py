"""Class lists as people paste them."""

import unicodedata
from types import SimpleNamespace

import pytest

from hexhall.calls.class_list import class_list
from hexhall.groups import limits
from hexhall.rooms import RefusalError

KOREAN = ["김민수", "이지아", "박서준"]
ENGLISH = ["Mina Kim", "Joon O'Lee", "Zoë Park"]


def read_class_list(text, longest, columns=None):
    server = SimpleNamespace(longest_name=longest, most_members=limits.MEMBERS)
    return class_list(server, text, columns)


@pytest.mark.parametrize(
    "text",
    [
        "김민수\n이지아\n박서준",
        "\ufeff이름\r\n\r\n김민수 \r\n\u00a0이지아\u200b\r\n박서준\r\n\r\n",
        "김민수\r이지아\r박서준",
        unicodedata.normalize("NFD", "김민수\n이지아\n박서준"),
        "1. 김민수\n2) 이지아\n(3) 박서준",
        "1번 김민수\n2 이지아\n03박서준",
        "- 김민수\n• 이지아\n* 박서준",
        "김민수, 이지아, 박서준",
        "김민수\t이지아\t박서준\n",
        "1\t김민수\n2\t이지아\n\t\n3\t박서준\n",
        "3학년 2반\n1\t남\t김민수\n2\t여\t이지아\n3\t남\t박서준\n합계\t\t3명",
        "명렬표\t\n\n번호\t성 명\t보호자 이름\n1\t김민수\t가\n2\t이지아\t나\n3\t박서준\t다",
        "학년;반;학생 이름(한글);비고\n3;2;김민수;\n3;2;이지아;전학\n3;2;박서준;",
        "번호,이름\n1,김민수\t\n2,이지아\n3,박서준",
        "이름\n1\t김민수\n2\t이지아\n3\t박서준",
        "성,이름\n김,민수\n이,지아\n박,서준",
        "번호\t이름\t번호\t이름\n1\t김민수\t3\t박서준\n2\t이지아",
        "번호\t이름\n1\t김민수\n2\t이지아\n번호\t이름\n3\t박서준",
    ],
)
def test_a_korean_list(text):
    assert read_class_list(text, 40).names == KOREAN


@pytest.mark.parametrize(
    "text",
    [
        "Name\nMina Kim\nJoon  O'Lee\nZoë Park",
        '"No.","Student name","Notes"\n1,"Mina Kim","a, b"\n2,Joon O\'Lee,"c\nd"\n3,Zoë Park,',
        "First name\tLast name\nMina\tKim\nJoon\tO'Lee\nZoë\tPark",
        "m@example.org\tMina Kim\t2017-03-01\nj@example.org\tJoon O'Lee\n\tZoë Park",
        "sep=;\nName;Score\nMina Kim;1,5\nJoon O'Lee;2,5\nZoë Park;3,5",
        "Mina Kim;1,5;2,5\nJoon O'Lee;2,5;1,5\nZoë Park;3,5;0,5",
    ],
)
def test_an_english_list(text):
    assert read_class_list(text, 40).names == ENGLISH


def test_what_was_left_out_is_told_and_other_columns_can_be_chosen():
    text = "Year 4\nKim, Mina\nLee, Joon\nPark, Zoë"
    found = read_class_list(text, 40)
    assert [(column.label, column.chosen) for column in found.columns] == [
        ("Kim", True),
        ("Mina", True),
    ]
    assert (found.names[0], found.left_out) == ("Kim Mina", ["Year 4"])
    given = read_class_list(text, 3, [1])
    assert (given.names, given.too_long) == (["Mina", "Joon", "Zoë"], ["Mina", "Joon"])
    assert read_class_list(text, 40, []).names == read_class_list(" \n", 40).names == []


def test_no_other_column_stands_in_for_an_empty_one():
    assert read_class_list("번호,이름,성별\n1,,남\n2,,여", 40).names == []


def test_a_name_that_looks_like_a_formula_is_kept():
    assert read_class_list("민수\n=1+1\n=SUM(A1)", 40).names == ["민수", "=1+1", "=SUM(A1)"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('Mina\n"Joon\nZoë', "bad_quotes"),
        ("a\n" * 301, "group_full"),
        ("1\n" * 1001, "too_large"),
        ("a\n" + "b," * 101, "too_large"),
    ],
    ids=range(4),
)
def test_what_cannot_be_read_is_refused(text, code):
    with pytest.raises(RefusalError) as caught:
        read_class_list(text, 40)
    assert caught.value.code == code
