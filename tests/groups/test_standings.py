"""What results add up to, and the CSV."""

import csv
import io

import pytest

from hexhall import rooms
from hexhall.groups import Result, Table
from hexhall.groups.export import results_csv
from hexhall.groups.ranking import ranking
from hexhall.groups.standings import Rival, Standings
from hexhall.groups.views import member_season
from hexhall.rooms import Guest
from tests.groups.club import Club


def tables(*games):
    """Each is a round, the members, and their ranks."""
    common = {"room": "", "game_id": "", "game": "prism"}
    return [
        Table(id=n, round=number, members=members, played=Result(ranks, n, True), **common)
        for n, (number, members, ranks) in enumerate(games)
    ]


def won(club, winner, loser, **plan):
    table = club.game(winner, loser, **plan)
    club.at(table, "boss", "resign", seat=2)
    return table


def test_ratings_move_and_stop_being_provisional():
    club = Club(3)
    for games in range(1, 6):
        won(club, 1, 2)
        first, second = (club.member(n).records["hex"] for n in (1, 2))
        assert (first.games, first.wins, second.wins) == (games, games, 0)
        assert second.rating < 1000 < first.rating
        assert first.provisional == (games < 5)
    assert member_season(club.group, 2).rivals == [Rival(1, ahead=0, behind=5, level=0)]
    assert club.member(3).records == {}
    assert club.do("boss", "configure", ratings_hidden=True).member(1).records["hex"].rating is None
    assert b"rating" not in results_csv(club.group, "members", "en")


@pytest.mark.parametrize("seats", range(3, 7))
def test_ratings_follow_the_places_at_any_table(seats):
    members, standings = tuple(range(1, seats + 1)), Standings()
    standings.update(tables((1, members, (1, 1, *members[2:]))))
    first, *others = [standings.of(member, True)["prism"].rating for member in members]
    assert first == others[0]
    assert others == sorted(set(others), reverse=True)


@pytest.mark.parametrize("help_", ["hint", "undo", "head start", None])
def test_a_game_with_help_is_played_but_unrated(help_):
    club, plan = Club(2), {"hints": True, "options": {"size": 5, "undo": True}}
    table = club.game(1, 2, handicaps=[1] if help_ == "head start" else [], **plan)
    club.move(table)
    if help_ == "hint":
        club.keep(table, rooms.take_hint(club.rooms[table.room], Guest("boss"), club.moment()))
    if help_ == "undo":
        club.at(table, "boss", "undo")
    club.at(table, "boss", "resign", seat=2)
    record = club.member(1).records["hex"]
    assert (record.games, record.wins, record.rating is None) == (1, 1, help_ is not None)


def test_whoever_leaves_their_moves_to_a_stand_in_forfeits():
    club, winners = (
        Club(2).do("boss", "start_event", game="hex", rounds=8, options={"size": 3}),
        set(),
    )
    for number in range(8):
        (table,) = (club.do("boss", "next_round") if number else club).group.open_tables
        club.play_out(table, away=["p1"])
        winners.add(table.members[club.rooms[table.room].record.winners[0] - 1])
    assert winners == {1, 2}
    found = [(m.games, m.wins, m.records["hex"].rating) for m in club.view().members]
    assert found == [(8, 0, None), (8, 8, None)]


def test_no_win_is_had_by_challenging_someone_who_never_comes():
    club = Club(2)
    table = club.game(1, 2, who="p1", online=True)
    club.play_out(table, away=["p2"])
    assert rooms.RoomViews(club.rooms[table.room], club.moment()).of("p1", 0).group.unattended
    assert [member.games for member in club.view().members] == [0, 0]


def test_a_void_game_leaves_no_trace_and_a_new_season_none_at_all():
    club, other = Club(3), Club(3)
    won(club, 1, 2)
    mistake = won(club, 3, 1)
    for each, games in ((club, [(2, 3)]), (other, [(1, 2), (2, 3)])):
        for game in games:
            won(each, *game)
    before = club.view().members
    assert club.do("boss", "void", table=mistake.id).view().members == other.view().members
    assert club.do("boss", "void", table=mistake.id, void=False).view().members == before
    version = club.view().version
    view = club.do("boss", "new_season", season=1).view()
    assert (view.season, view.recent, view.version) == (2, [], version + 1)
    won(club, 1, 2)
    assert club.do("boss", "new_season", season=1).member(1).games == 1


def test_points_are_the_share_of_the_table_that_one_beat():
    played = tables((1, (1, 2, 3, 4), (1, 2, 2, None)), (1, (5, 6, 7), (3, 2, 1)))
    points = {place.member: place.points for place in ranking(played, range(1, 8))}
    assert points == {1: 1, 2: 0.5, 3: 0.5, 4: 0, 5: 0, 6: 0.5, 7: 1}


def test_ties_are_broken_by_opponents_and_a_bot_is_worth_least():
    played = tables(
        *((1, (1, 2), (1, 2)), (1, (3, 4), (1, 2)), (1, (5, None), (1, 2))),
        *((2, (1, 3), (1, 2)), (2, (2, 5), (1, 2)), (2, (4, None), (2, 1))),
    )
    found = [(p.member, p.rank, p.points, p.buchholz) for p in ranking(played, range(1, 6))]
    assert found == [(1, 1, 2, 2), (2, 2, 1, 3), (3, 3, 1, 2), (5, 4, 1, 1), (4, 5, 0, 1)]
    circle = tables((1, (1, 2), (1, 2)), (2, (2, 3), (1, 2)), (3, (3, 1), (1, 2)))
    assert [place.rank for place in ranking(circle, range(1, 4))] == [1, 1, 1]


def read(club, rows, language):
    data = results_csv(club.group, rows, language)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_names_stay_text_in_the_csv():
    risky = ["=1+1", "+82", "-3", "@SUM(A1)", "＝1", "007", "3-2", "TRUE"]
    risky += ["May 5", "SEPT2", "Mar-2020", "Mon June 3", "Mai 5"]
    plain = ["민수", 'Kim, "Min"', "Zoë;=1", "May", "Mark 2", "p1", "학생 1"]
    club = Club().do("boss", "add_names", names=risky + plain)
    won(club, 1, 14)
    assert [row[0] for row in read(club, "members", "en")[1:]] == [f"'{n}" for n in risky] + plain
    assert read(club, "games", "ko")[1:] == [
        ["'=1+1", "1", "헥스", "", "", "1", "1", "예", "아니요"],
        ["민수", "1", "헥스", "", "", "2", "몰수패", "예", "아니요"],
    ]


def test_the_csv_has_every_event_and_the_latest_ones_rounds():
    club = Club(2).do("boss", "rename", member=1, name="P2")
    club.do("boss", "start_event", game="prism", rounds=1).decide(lambda t: t.members.index(1) + 1)
    club.do("boss", "start_event", game="hex", rounds=2)
    club.decide(lambda table: table.members.index(2) + 1).do("boss", "next_round")
    # An event with no result takes no other's place.
    club.do("boss", "end_event").do("boss", "start_event", game="hex").do("boss", "end_event")
    assert club.view().last_event.number == 2
    header, best, other = read(club, "members", "en")
    assert dict(zip(header, best, strict=True)) == {
        "Name": "p2 (2)",
        "Games": "2",
        "Wins": "1",
        "Hex games": "1",
        "Hex wins": "1",
        "Prism Hex games": "1",
        "Prism Hex wins": "0",
        "Event 2 (Hex) rank": "1",
        "Event 2 (Hex) points": "1",
        "Opponents' points": "0",
        "Beaten opponents' points": "0",
        "Round 1": "1",
        "Round 2": "",
        "Event 1 (Prism Hex) rank": "2",
        "Event 1 (Prism Hex) points": "0",
    }
    assert (other[0], len(read(club, "members", "ko")[0])) == ("P2 (1)", len(header))


@pytest.mark.parametrize("rows", ["members", "games"])
def test_a_name_is_no_formula_where_semicolons_part_the_cells(rows):
    club = Club().do("boss", "add_names", names=["a;=1+1;", 'b";=2;'])
    won(club, 1, 2)
    lines = results_csv(club.group, rows, "en").decode("utf-8-sig").splitlines()
    assert [len(row) for row in csv.reader(lines, delimiter=";")] == [1, 1, 1]
    assert [row[0] for row in read(club, rows, "en")[1:]] == ["a;=1+1;", 'b";=2;']


def test_a_new_season_waits_for_an_events_last_round():
    club = Club(2).do("boss", "start_event", game="hex", rounds=2).decide()
    assert club.refused("boss", "new_season") == "event_running"
    assert club.do("boss", "next_round").decide().do("boss", "new_season").group.season == 2
