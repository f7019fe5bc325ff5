"""Words that no text for players may use."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = [file for file in ROOT.glob("web/src/**/*.ts") if file.parent.name in ("text", "words")]
SERVER = [ROOT / "src/hexhall/server/api/cards.py", ROOT / "src/hexhall/groups/export.py"]
STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"|`[^`]*`')
#: What the page says in place of each. Most of the Korean ones are Baduk's.
BANNED = {
    r"(?i)\banchor": "glowing cell",
    "앵커|거점|기준 ?칸": "빛나는 칸",
    "기보(?!다)": "지난 게임, 게임 기록",
    "복기": "다시 보기",
    "변화도|변화 수": "다른 수",
    "수순": "둔 수, 둔 순서",
    "대국": "게임",
    "착수|응수": "두기, 상대의 수",
    "국면": "장면",
    "기권|불계": "포기",
    "접바둑|접어 ?[주줌줄]|치석|덤(?!벙)": "핸디캡",
}


def banned_in(source):
    """Both branches of a text that is a function are read, so this reads the source."""
    texts = STRING.findall(source)
    return [
        f"{text}: say {better}"
        for text in texts
        for word, better in BANNED.items()
        if re.search(word, text)
    ]


def test_no_catalogue_has_a_banned_word():
    assert len(PAGE) > 50
    found = {
        str(file.relative_to(ROOT)): banned_in(file.read_text(encoding="utf-8"))
        for file in PAGE + SERVER
    }
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    ("source", "count"),
    [('a: (n) => (n ? `${n} Anchors` : "내 기보")', 2), ('anchors: ["덤벙대요", "보기보다"]', 0)],
)
def test_the_search_reads_texts_and_not_keys(source, count):
    assert len(banned_in(source)) == count
