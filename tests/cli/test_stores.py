import pytest

from hexhall.storage import Store, StoreError
from hexhall.storage.database.copying import back_up
from tests.live import Guest, accepted, mistake, run, run_forked, sql, two_friends


@pytest.fixture(scope="module")
def in_use(sqlite_server):
    """A running server's store, with a game that is finished, one that is not, and a group."""
    host, friend, code = two_friends(sqlite_server)
    host.move(code, "d4")
    host.do(code, "resign")
    host.do(code, "rematch")
    friend.move(code, "c3")
    group, third = host.found(), sqlite_server.guest()
    for guest in (friend, third):
        guest.tell_group(group, "join", name="Pupil")
    third.do(
        host.tell_group(group, "start_event", game="hex")["event"]["tables"][0]["room"], "resign"
    )
    return sqlite_server.settings["database"], host, code


def assert_serves_the_same(server, host, code):
    again = Guest(server, host.token)
    assert again.view(code)["version"] == host.view(code)["version"]
    assert again.move(code, "e5")["moves"] == ["c3", "e5"]
    assert [game["ply"] for game in accepted(again.request("GET", "/api/games"))] == [1]
    assert [room["code"] for room in accepted(again.request("GET", "/api/rooms"))] == [code]
    (group,) = accepted(again.request("GET", "/api/groups"))
    assert [member["wins"] for member in again.group(group["code"])["members"]] == [1, 0]


def test_a_live_store_is_backed_up_to_one_file(in_use, serve, tmp_path):
    source, host, code = in_use
    file = tmp_path / "copy 1.sqlite3"
    assert run("backup", file, "--database", source).returncode == 0
    assert list(tmp_path.iterdir()) == [file]
    assert "exists already" in mistake(run_forked("backup", file, "--database", source))
    assert_serves_the_same(serve(database=f"sqlite:///{file}"), host, code)


def test_a_live_store_is_copied_into_postgres_once(in_use, serve, postgres):
    source, host, code = in_use
    target = postgres.new_database()
    assert run_forked("copy", target, "--database", source).returncode == 0
    before = sql(target, "SELECT count(*) FROM games")
    assert "empty database" in mistake(run_forked("copy", target, "--database", source))
    assert sql(target, "SELECT count(*) FROM games") == before
    assert_serves_the_same(serve(database=target), host, code)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no database"), (b"", "not a hexhall"), (b"words" * 100, "not a database")],
)
def test_what_is_no_store_is_not_backed_up(tmp_path, content, cause):
    source, file = tmp_path / "source", tmp_path / "copy"
    if content is not None:
        source.write_bytes(content)
    assert cause in mistake(run_forked("backup", file, "--database", f"sqlite:///{source}"))
    assert (source.exists(), file.exists()) == (content is not None, False)


@pytest.mark.parametrize("filler", [b"\0", b"\xa5"])
def test_a_damaged_store_gives_no_backup(in_use, tmp_path, filler):
    source, file = tmp_path / "source", tmp_path / "copy"
    back_up(in_use[0], source)
    with source.open("r+b") as damaged:
        damaged.seek(16_384)
        damaged.write(filler * 16_384)
    line = mistake(run_forked("backup", file, "--database", f"sqlite:///{source}"))
    assert "is damaged" in line
    assert list(tmp_path.iterdir()) == [source]


def test_one_unreadable_room_is_told_of_and_does_not_cost_the_rest_their_backup(in_use, tmp_path):
    source = f"sqlite:///{tmp_path}/source"
    before = back_up(in_use[0], tmp_path / "source")
    sql(source, f"UPDATE rooms SET state = '{{' WHERE code = '{in_use[2]}'")
    result = run_forked("backup", tmp_path / "copy", "--database", source)
    assert (result.returncode, result.stderr[-15:]) == (0, f"as they are: {before + 1}\n")


def test_a_second_server_on_a_file_is_sent_to_the_first(serve, tmp_path):
    first = serve()
    (link := tmp_path / "link").symlink_to(first.database)
    line = mistake(
        run_forked("serve", "--port", str(first.port), "--database", f"sqlite:///{link}")
    )
    assert f"another hexhall is using {first.database}, at {first.url}." in line
    with pytest.raises(StoreError, match="another hexhall"):
        Store(f"sqlite:///file:{first.database}?uri=true")
    first.kill()
    assert first.start().guest().game()


def test_a_database_that_cannot_be_opened_is_explained_without_its_password(postgres):
    url = postgres.url("absent").replace("hexhall@", "hexhall:sesame@")
    line = mistake(run_forked("serve", "--port", "0", "--database", url))
    assert "does not exist" in line
    assert "sesame" not in line
