"""The analysis board's routes: saving, sharing and exporting."""

import secrets

import pytest

from tests.live import accepted, refusal, sql, two_friends

EMPTY = {"game": {"game": "hex", "options": {"size": 5}, "moves": []}, "nodes": [{"id": 0}]}


def with_nodes(*nodes):
    return EMPTY | {"nodes": [{"id": 0}, *nodes]}


def save(guest, analysis, version, tree):
    return guest.request("PUT", f"/api/analyses/{analysis}", {"version": version, "tree": tree})


def test_only_its_owner_changes_an_analysis_and_no_save_is_lost_or_doubled(server):
    owner, other, analysis = server.guest(), server.guest(), secrets.token_hex(16)
    path = f"/api/analyses/{analysis}"
    tree = with_nodes({"id": 7, "parent": 0, "move": "C3", "comment": "<b>'좋아요'\r\n;--\0"})
    assert [accepted(save(owner, analysis, 0, tree))["version"] for _ in range(2)] == [1, 1]
    seen = accepted(other.request("GET", path))
    assert not seen["mine"]
    assert seen["tree"]["nodes"][1] == {
        "id": 7,
        "parent": 0,
        "move": "c3",
        "colour": 1,
        "edit": None,
        "comment": "<b>'좋아요'\n;--",
        "marks": {},
        "labels": {},
    }
    for version in (0, 1):
        assert refusal(save(other, analysis, version, EMPTY)) == (403, "not_owner")
    assert refusal(other.request("DELETE", path)) == (404, "no_such_analysis")
    assert accepted(save(other, secrets.token_hex(16), 0, seen["tree"])) == {"version": 1}
    (row,) = accepted(owner.request("GET", "/api/analyses"))
    assert (row["id"], row["summary"]["board"]["black"]) == (analysis, ["c3"])
    assert accepted(save(owner, analysis, 1, EMPTY)) == {"version": 2}
    assert refusal(save(owner, analysis, 1, tree)) == (409, "stale")
    accepted(owner.request("DELETE", "/api/guests/me"))
    assert refusal(server.http.get(path)) == (404, "no_such_analysis")


def test_nobody_else_takes_the_link_of_a_deleted_analysis(serve, database):
    server = serve(database=database, saved_analyses_per_guest=1)
    other = server.guest()

    def is_gone(analysis):
        tries = [save(other, analysis, version, EMPTY) for version in (0, 1)]
        answers = [*tries, server.http.get(f"/api/analyses/{analysis}")]
        return {refusal(answer) for answer in answers} == {(404, "no_such_analysis")}

    for owner in (server.guest(), server.guest()):
        first, second = secrets.token_hex(16), secrets.token_hex(16)
        for analysis in (first, first, second):
            assert accepted(save(owner, analysis, 0, EMPTY)) == {"version": 1}
            accepted(owner.request("DELETE", f"/api/analyses/{analysis}"))
            assert is_gone(analysis)
        assert accepted(owner.request("GET", "/api/analyses")) == []
        accepted(save(owner, second, 0, with_nodes({"id": 1, "parent": 0, "move": "a1"})))
        accepted(owner.request("DELETE", "/api/guests/me"))
        assert is_gone(first)
        assert is_gone(second)
    assert set(sql(database, "select guest_id, tree, summary from analyses")) == {
        ("nobody", "", "")
    }


def test_a_tree_that_is_too_large_to_save_is_exported_whole(sqlite_server):
    tree = with_nodes({"id": 1, "parent": 0, "move": "a1", "comment": "x" * 100_000})
    assert refusal(save(sqlite_server.guest(), secrets.token_hex(16), 0, tree))[0] == 422
    for form in ("sgf", "json"):
        answer = sqlite_server.http.post(f"/api/analyses/export?format={form}", json=tree)
        assert "x" * 100_000 in accepted(answer)["text"]


@pytest.mark.parametrize(
    ("nodes", "status"),
    [
        ([{"id": 1, "parent": 0, "move": "z9"}], 422),
        ([{"id": 1, "parent": 2, "move": "a1"}], 422),
        ([{"id": 0, "parent": 0, "move": "a1"}], 422),
        ([{"id": 1, "parent": 0}], 422),
        ([{"id": 1, "parent": 0, "edit": {"setup": {"1": ["a1"], "2": ["a1"]}, "first": 1}}], 422),
        ([{"id": n, "parent": 0, "move": "a1"} for n in range(1, 2001)], 422),
        ([{"id": 1, "parent": 0, "move": "a1", "comment": "x" * 100_000}], 422),
        ([{"id": 1, "parent": 0, "move": "a1", "comment": "x" * 400_000}], 413),
    ],
)
def test_a_tree_that_breaks_a_rule_or_a_limit_is_refused(sqlite_server, nodes, status):
    guest = sqlite_server.guest()
    assert refusal(save(guest, secrets.token_hex(16), 0, with_nodes(*nodes)))[0] == status
    assert accepted(guest.request("GET", "/api/analyses")) == []


def test_a_name_that_is_erased_leaves_others_analyses_too(server):
    host, friend, code = two_friends(server)
    host.move(code, "d4")
    tree = server.http.get(f"/api/games/{friend.do(code, 'resign')['game_id']}/tree").json()
    accepted(save(host, analysis := secrets.token_hex(16), 0, tree))

    def sgf():
        saved = server.http.get(f"/api/analyses/{analysis}").json()["tree"]
        return accepted(server.http.post("/api/analyses/export?format=sgf", json=saved))["text"]

    assert "PB[Mina]PW[Joon]RE[B+Resign]" in sgf()
    accepted(friend.request("DELETE", "/api/guests/me"))
    assert "PB[Mina]PW[]" in sgf()
