"""Records as people paste and type them: read rightly, and with every guess or omission said."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexhall import RecordError, read_record, write_record
from hexhall.records import MAX_RECORD_BYTES, read
from hexhall.records.names import MAX_NAME
from tests.tiers import by_tier

SAMPLES = Path(__file__).parents[1] / "data/records"
EXPECTED = list(map(json.loads, (SAMPLES / "expected.jsonl").read_text().splitlines()))
SGF = "(;FF[4]GM[11]SZ[3]"
WON = ";B[b1];W[a1];B[b2];W[a2];B[b3]"
LINK = "https://hexworld.org/board/#7c1,d4c3"


def reading(text, size=None):
    """The size, the moves, the winner or 0, and the kinds of notice."""
    record, notices = read(text, size)
    said = " ".join(sorted(notice.kind for notice in notices))
    return record.options["size"], " ".join(record.moves), sum(record.winners), said


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_a_sample_is_read_rightly(case):
    data = (SAMPLES / case.pop("file")).read_bytes()
    if case.get("refused"):
        with pytest.raises(RecordError, match=re.escape(case["refused"])):
            read(data)
        return
    record, notices = read(data)
    found = {
        "size": record.options["size"],
        "moves": list(record.moves),
        "winners": list(record.winners),
        "names": list(record.names),
        "winner": record.names and record.winners and record.names[record.winners[0] - 1],
        "notice": bool(notices),
    }
    assert case.items() <= found.items()


@pytest.mark.parametrize(
    "form",
    [
        *(f"Round 2 ({size})\nd4 c3" for size in ("9x9", "9 × 9", "9X9", "9 by 9", "9*9")),
        *("Size: 9\nd4 c3", "size=9 d4 c3", "boardsize 9 9\nplay b d4\nplay w c3", "SZ[9] d4 c3"),
        *(
            "9x9: d4 c3",
            "9x9 d4 c3",
            "(9x9) d4, c3",
            "d4 c3\n\n9x9",
            "Board: 9\nd4 c3",
            "Hex-9\nd4 c3",
        ),
        *("9줄 연습\nd4 c3", "크기 9\nd4 c3", "9x9판\nd4 c3", "９ｘ９\nd4 c3", "9x9 hex\n1. d4 c3"),
        *('[Size "9"]\n\n1. d4 c3', "9x9\n(;GM[11];B[d4];W[c3])", "9x9 hexworld.org/board/#,d4c3"),
    ],
)
def test_a_size_in_the_title_counts(form):
    assert reading(form) == (9, "d4 c3", 0, "")


def test_a_size_that_is_given_or_in_the_record_outranks_the_title():
    assert reading("9x9\nd4", size=8) == (8, "d4", 0, "size_ignored")
    assert reading("9x9\n(;GM[11]SZ[5];B[d4])")[:2] == (5, "d4")
    assert reading("Game 9, 2024-11-11\nd4") == (7, "d4", 0, "")
    with pytest.raises(RecordError, match="5x7"):
        read("5x7\nd4")


@pytest.mark.parametrize(
    "form",
    [
        *(
            "`{}`",
            "```{}```",
            "<{}>",
            "**{}**",
            "_{}_",
            "~~{}~~",
            "||{}||",
            "“{}”",
            "「{}」",
            "'{}'",
        ),
        *(
            "({})",
            "[{}]",
            "[our game]({})",
            "[{0}]({0})",
            '<a href="{}">it</a>',
            "[url={}]it[/url]",
        ),
        *("Look: {}!", "{}?", "{}.", "{}, see?", "{}; fun", "{}: fun", "> {} 😀", "<{}|our game>"),
        *(
            "여기{}에서 이어 두자",
            "{}ㅋㅋ",
            "[민수] [오후 3:12] {}",
            "Mina: hi\nJoon: {}\nMina: ok",
        ),
    ],
)
@pytest.mark.parametrize("link", [LINK, "www.HexWorld.org/board#7c1%2Cd4\u200bc3", "#7c1,d4c3"])
def test_a_link_is_found_inside_chat_text(form, link):
    assert reading(form.format(link)) == (7, "d4 c3", 0, "")


@pytest.mark.parametrize(
    "text",
    [
        *("Moves: d4 c3 e5", "Moves d4 c3 e5", "수순: d4 c3 e5", "Mina: d4\nJoon: c3\nMina: e5"),
        *(
            "b d4 w c3 b e5",
            "B:d4 W:c3 B:e5",
            "Bd4 Wc3 Be5",
            "B[d4];W[c3];B[e5]",
            "B-d4, W-c3, B-e5",
        ),
        *("Black d4\nWhite c3\nBlack e5", "1. Black: d4\n2. White: c3\n3. Black: e5", "B d4 c3 e5"),
        *(
            "흑 d4 백 c3 흑 e5",
            "흑d4 백c3 흑e5",
            "1수 흑: d4\n2수 백: c3\n3수 흑: e5",
            "●d4 ○c3 ●e5",
        ),
        *("흑이 d4에, 백이 c3에, 흑이 e5에", "Red d4, Blue c3, Red e5", "파랑 d4 주황 c3 파랑 e5"),
        *(
            "d4 (B) c3 (W) e5 (B)",
            "d4,black\nc3,white\ne5,black",
            "Black 1 d4 White 2 c3 Black 3 e5",
        ),
        *("Mina (black): d4\nJoon (white): c3\nMina (black): e5", "Black plays d4, then c3 and e5"),
        *("d4! c3?? e5!?", "d4+ c3# e5*", "d4-c3-e5", "d4 – c3 — e5", "d4 → c3 -> e5", "d4/c3/e5"),
        *("1.d4 1...c3 2.e5 *", "**d4** _c3_ `e5`", "- d4\n- c3\n- e5", '["d4", "c3", "e5"]'),
        *("| # | Black | White |\n|--|--|--|\n| 1 | d4 | c3 |\n| 2 | e5 | |", "1,d4\n2,c3\n3,e5"),
        *("(d4 c3 e5)", "d4 0:12 c3 0:30 e5 1:02", "1st d4, 2nd c3, 3rd e5", "Mina (2)\nd4c3e5"),
    ],
)
def test_colours_labels_and_marks_are_understood(text):
    assert reading(text) == (7, "d4 c3 e5", 0, "")


@pytest.mark.parametrize(
    ("end", "winner", "ending"),
    [
        *(
            (end, 2, "resign")
            for end in ("resigns", "(resigned)", "기권", "B resign, W", "\n흑 기권")
        ),
        *((end, 1, "resign") for end in ("White resigns", "백이 기권했다", "B+R", "\n흑 불계승")),
        *((end, 1, "decision") for end in ("B+", "\nBlack wins", "\nWinner: black", "흑 승")),
        ("\nResult: W+Time", 2, "time"),
        ("white wins by resignation", 2, "resign"),
        ("w forfeits", 1, "forfeit"),
    ],
)
def test_a_list_ends_as_it_says(end, winner, ending):
    record, notices = read(f"d4 c3 {end}")
    assert (record.moves, record.winners, record.ending) == (("d4", "c3"), (winner,), ending)
    assert notices == []


def test_a_result_above_and_below_the_moves_is_quoted_once():
    _, (notice,) = read('[Result "0-1"]\n1. d4 c3 0-1')
    assert notice.value == "0-1"


@pytest.mark.parametrize(
    ("text", "moves", "winner", "said"),
    [
        (f"{SGF}{WON};W[b3];B[z9])", "b1 a1 b2 a2 b3", 1, "after_end"),
        (f"{SGF}{WON};AE[b3];W[b3])", "b1 a1 b2 a2 b3", 1, "after_end"),
        (f"{SGF}{WON};W[resign])", "b1 a1 b2 a2 b3", 1, ""),
        (f"{SGF}RE[W+]{WON})", "b1 a1 b2 a2 b3", 1, "result_ignored"),
        (f"{SGF};B[b1];W[forfeit];AB[c3];W[a1])", "b1", 1, "after_end"),
        ("hexworld.org/board/#3,b1a1b2a2b3c3:p", "b1 a1 b2 a2 b3", 1, "after_end"),
        ("3x3 b1 a1 b2 a2 b3 c3", "b1 a1 b2 a2 b3", 1, "after_end"),
        ("7x7 d4 c3 resign e5 d4", "d4 c3", 2, "after_end"),
        ("1. d4 2. c3 3. resign 4. e5", "d4 c3", 2, "after_end"),
        (f"{SGF}RE[White wins];B[b1])", "b1", 2, ""),
        (f"{SGF}RE[Mina];B[b1])", "b1", 0, "result_ignored"),
        (f"{SGF};B[b1]AR[a1:a2];B[b2])", "b1 pass b2", 0, "annotations passes"),
        (f"{SGF};B[b1];W[swap])", "b1 swap-sides", 0, "swap_guessed"),
        (f"{SGF}RE[B+];B[b1];W[swap-sides];W[c3];AB[a1];B[b2])", "b2", 2, "edited"),
        (f"{SGF};B[b1]) and then {LINK}", "b1", 0, "skipped"),
        ('{"game": "hex", "moves": ["d4"], "comment": "!"}', "d4", 0, "skipped"),
        (f"{LINK}\ne5f6", "d4 c3", 0, "skipped"),
        (f"{LINK}…", "d4 c3", 0, "cut_off"),
        (f"{LINK} and https://playhex.org/games/1", "d4 c3", 0, "skipped"),
        (f"{LINK} trmph.com/hex/board#7,a1", "d4 c3", 0, "other_games"),
        ("https://trmph.com/hex/board#7,a2swapc3", "a2 swap-pieces c3", 0, ""),
        ("`7,d4:Sc3:rb`", "d4 swap-sides c3", 1, ""),
        ("b d4 w swap w c3", "d4 swap-sides c3", 0, ""),
        ("d4 스왑 c3 패스", "d4 swap-pieces c3 pass", 0, ""),
        ("d4 (swap) c3", "d4 swap-pieces c3", 0, ""),
        ("b d4 b c3", "d4 pass c3", 0, "passes"),
        ("Black: d4 e5 f6\nWhite: c3 b2", "d4 c3 e5 b2 f6", 0, "order_guessed"),
        ("d4 (better e3 f2) c3 {slow}", "d4 c3", 0, "skipped"),
        ("d4 c3\nwhat a game", "d4 c3", 0, "skipped"),
        ("d4 c3 Mina resigns", "d4 c3", 0, "skipped"),
        ("Yesterday d4 c3 e5 good game", "d4 c3 e5", 0, "skipped"),
        ("d4 c3\nI should have played e5", "d4 c3", 0, "skipped"),
        ("d4 c3 0-1", "d4 c3", 2, "result_guessed"),
        ('[Black "Mina"]\n[Result "1-0"]\nd4 c3', "d4 c3", 1, "result_guessed skipped"),
        ("d4 c3 resigned: White", "d4 c3", 1, ""),
        ("d4 c3 Blue resigns", "d4 c3", 2, "colours_guessed"),
        ("d4 c3\nBlack to play and win", "d4 c3", 0, "skipped"),
        ("d4 (swap?) c3 ~~e4~~ # or f2", "d4 c3", 0, "skipped"),
        ("d4 e3/f2 c3", "d4 e3 c3", 0, "skipped"),
        ("d4 c3\nBetter: f2 e4", "d4 c3", 0, "skipped"),
        ("Room: B2\nd4 c3", "d4 c3", 0, "skipped"),
        ("G1: d4 c3", "d4 c3", 0, "skipped"),
        ("Pass and play\nd4 c3", "d4 c3", 0, "skipped"),
        ("White Black\nd4 c3", "d4 c3", 0, "skipped"),
        ("Game 1: d4 c3\nGame 2: a2 f6", "d4 c3", 0, "other_games"),
        ("1. d4 c3\n\n1. a2 f6", "d4 c3", 0, "other_games"),
        ("1. d4 2. c3 4. e5", "d4 c3 e5", 0, "order_doubtful"),
        ("d4 c3\n\tb6\nf2 g3", "d4 c3 b6 f2 g3", 0, "order_doubtful"),
        ("Mina: d4 e3\nJoon: c3 b6", "d4 e3 c3 b6", 0, "order_doubtful"),
        ("play b d4\nplay w a1\nundo\nplay w c3", "d4 c3", 0, "undone"),
        (f"{LINK} Black resigns", "d4 c3", 0, "skipped"),
        (f"[{LINK[:-2]}...]({LINK[:-1]}=\n3)", "d4 c3", 0, ""),
        (f"> {SGF}\n> ;B[b1])", "b1", 0, ""),
        ("d4 c3 B", "d4 c3", 0, "result_ignored"),
        ("From https://playhex.org/games/a1b2-c3\nd4 c3", "d4 c3", 0, ""),
        (f"{SGF}PB[José])".encode("latin-1"), "", 0, "charset_guessed"),
    ],
)
def test_what_is_guessed_or_left_out_is_said(text, moves, winner, said):
    assert reading(text)[1:] == (moves, winner, said)


@pytest.mark.parametrize(
    "text",
    [
        *("1. d4   3. e5\n2. c3", "3. e5\n2. c3\n1. d4", "①d4 ②c3 ③e5", "d4 (no swap) c3 e5"),
        *(f"{title}\nd4 c3 e5" for title in ("Swap: on", "스왑 없음", "2x2 teams", "3x10 min")),
        "[민수] [오후 3:21] d4\n[지은] [오후 3:22] c3\n[민수] [오후 3:22] e5",
        "[10:01] Mina: d4\n[10:02] Joon: c3\n<mina> e5",
    ],
)
def test_numbers_give_the_order_and_talk_of_rules_or_times_is_no_move(text):
    assert reading(text) == (7, "d4 c3 e5", 0, "")


@pytest.mark.parametrize("text", ["white d4 black c3", "1... d4 2. c3", "White to play\nd4 c3"])
def test_a_list_that_white_begins_says_so(text):
    record = read_record(text)
    assert (record.first, record.moves) == (2, ("d4", "c3"))


@pytest.mark.parametrize(
    ("text", "cause", "value"),
    [
        ("d4 b 4 c3", "malformed_move", "b"),
        ("d4 c3 5e", "malformed_move", "5e"),
        ("d4\nthen I tried e5 over there\nc3", "malformed_move", "i"),
        ("I opened with d4", "unknown_format", "I opened with d4"),
        ("littlegolem.net/jsp/game/game.jsp?gid=12", "link_without_moves", None),
        ("https://trmph.com/havannah/board#8,a2g7", "link_without_moves", None),
        ("See https://hexworld.org/board/", "link_without_moves", None),
    ],
)
def test_what_is_unclear_is_refused_and_not_guessed(text, cause, value):
    with pytest.raises(RecordError) as caught:
        read(text)
    assert caught.value.cause == cause
    assert value in (None, caught.value.value)


@settings(max_examples=by_tier(300, 1500))
@given(st.text(max_size=6) | st.text('\0 \n\\]`{"a민', max_size=6), st.text("\0a", max_size=3))
def test_whatever_the_names_an_export_imports_again(first, second):
    named = replace(read_record("d4 c3"), names=(first, second))
    for form in ("json", "sgf"):
        record = read_record(write_record(named, form).encode())
        assert (record.moves, "\0" in "".join(record.names)) == (named.moves, False)
    raw = f"{SGF}CA[UTF-8]PB[{second}]PW[Bo];B[a1])".encode()
    assert read_record(raw).names == (second.replace("\0", ""), "Bo")


@pytest.mark.parametrize("letter", ["민", '"', "\\]"])
def test_a_name_that_would_outgrow_the_limit_is_cut(letter):
    data = f"{SGF}CA[EUC-KR]PB[{letter * 45_000}];B[a1])".encode("cp949")
    record, (notice,) = read(data)
    assert (record.names[0], notice.kind) == (letter[-1] * MAX_NAME, "names_changed")
    for form in ("json", "sgf"):
        assert read_record(write_record(record, form).encode()) == record


def test_a_record_that_would_outgrow_the_limit_as_json_is_refused():
    resigned = ",".join(['{"seat":1,"ply":0}'] * 5000)
    text = f'{{"game":"prism","moves":[],"resigned":[{resigned}]}}'
    assert len(text) < MAX_RECORD_BYTES
    with pytest.raises(RecordError, match="100,000 bytes"):
        read(text)


PIECES = "d4 c3 b w black 흑 red resign swap wins + 1-0 ( ) [ ] { } : , 9x9 size 7"
PIECES += " hello \n \n # 1. 2. undo mina: /"


@settings(max_examples=by_tier(500, 10_000))
@given(st.lists(st.sampled_from([*PIECES.split(" "), LINK]), max_size=12).map(" ".join))
def test_no_list_crashes_the_reader_or_loses_a_move_unsaid(text):
    try:
        record, notices = read(text)
    except RecordError:
        return
    cells = [word for word in text.split() if word in ("d4", "c3")]
    assert notices or set(cells) <= set(record.moves)
