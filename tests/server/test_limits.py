import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.live import close_code, eventually, pushed, refusal, two_friends


@pytest.fixture
def strict(serve):
    return serve(
        max_name_length=5,
        rooms_per_guest_per_hour=2,
        rooms_per_address_per_hour=3,
        guests_per_address_per_hour=4,
        sockets_per_guest=1,
        sockets_per_address=2,
        wrong_codes_per_guest_per_minute=2,
        wrong_codes_per_address_per_minute=3,
        bot_games_per_guest=1,
        bot_games=1,
    )


def test_names_guests_and_rooms_are_limited(strict):
    def new_room(guest, **plan):
        return guest.request("POST", "/api/rooms", {"game": "hex", **plan})

    one, other, *_ = (strict.guest() for _ in range(4))
    assert refusal(strict.http.post("/api/guests", json={})) == (429, "too_many_guests")
    code = one.room()
    for too_long in (
        strict.http.post("/api/guests", json={"name": "Joon-ho"}),
        one.request("PUT", "/api/guests/me", {"name": "Joon-ho"}),
        one.send(code, "rename", name="Joon-ho"),
        new_room(one, names=["Joon-ho"]),
    ):
        assert refusal(too_long) == (422, "name_too_long")
    assert [new_room(g).status_code for g in (one, one, other, other)] == [200, 429, 200, 429]


def test_guessing_codes_stops_working_but_locks_nobody_out_of_their_own_room(strict):
    host, guesser, classmate = strict.guest(), strict.guest(), strict.guest()
    code = host.room(seats=["me", "open"])

    def statuses(guest, *codes):
        return [guest.request("GET", f"/api/rooms/{tried}").status_code for tried in codes]

    assert statuses(guesser, "00000001", "00000002", "00000003", code) == [404, 404, 429, 429]
    assert statuses(classmate, "00000004", code) == [404, 429]
    assert statuses(host, code) == [200]


def test_sockets_and_frames_are_limited(strict):
    host, friend, code = two_friends(strict)
    with host.socket(code) as first:
        pushed(first)
        with host.socket(code) as extra:
            assert close_code(extra)[1] == "too_many_sockets"
        with friend.socket(code) as second:
            pushed(second)
            with pytest.raises(ConnectionClosed, match="too_many_sockets"):  # noqa: SIM117
                with strict.guest().socket(code) as extra:
                    pushed(extra)
        first.send(" " * 2000)
        assert close_code(first)[0] == 1009


def test_bot_games_are_limited(strict):
    one, other = strict.guest(), strict.guest()
    one.game(seats=["me", "bot:easy"])
    for guest, cause in ((one, "One guest"), (other, "all the games")):
        response = guest.send(guest.room(seats=["me", "bot:easy"]), "start")
        assert refusal(response) == (429, "bots_busy")
        assert cause in response.text


def test_a_flood_of_commands_is_refused(serve):
    guest = serve(commands_per_guest_per_second=2).guest()
    code = guest.room()
    assert (429, "too_fast") in [refusal(guest.send(code, "pause")) for _ in range(20)]


def test_a_limit_says_how_long_to_wait_and_then_opens_again(serve, time):
    guest = serve(wrong_codes_per_guest_per_minute=1, time=time).guest()

    def guess():
        return guest.request("GET", "/api/rooms/00000001")

    assert guess().status_code == 404
    time.stall(30)
    wait = int(guess().headers["retry-after"])
    assert 0 < wait <= 30
    time.stall(wait)
    assert [guess().status_code for _ in range(2)] == [404, 429]


def test_a_body_without_a_length_is_cut_off_too(server):
    chunks = (b" " * 1000 for _ in range(20))
    assert refusal(server.http.post("/api/guests", content=chunks)) == (413, "too_large")


def test_by_default_a_class_of_40_joins_and_reconnects_at_once(serve):
    server = serve()
    code = server.guest().room("prism", ["me", *["open"] * 5])

    def join(number):
        pupil = server.guest(f"Pupil {number}")
        assert pupil.request("GET", "/api/rooms/00000000").status_code == 404
        return pupil

    with ThreadPoolExecutor(40) as pool, ExitStack() as sockets:
        pupils = list(pool.map(join, range(40)))
        for _ in range(3):
            opened = pool.map(
                lambda p: sockets.enter_context(p.socket(code, max_queue=None)), pupils
            )
            assert [pushed(socket)["code"] for socket in opened] == [code] * 40


@pytest.mark.slow
def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(serve):
    server = serve(presence_seconds=0.1, commands_per_guest_per_second=10_000)
    host, friend, code = two_friends(server, "prism", turn_seconds=None)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    with friend.socket(code, sock=narrow, max_queue=1, ping_interval=None) as stalled:
        pushed(stalled)
        names = iter(range(100_000))
        eventually(lambda: host.do(code, "rename", name=str(next(names)))["seats"][1]["away"])


def test_a_bot_cannot_be_slipped_into_a_running_game(strict):
    guest = strict.guest()
    guest.game(seats=["me", "bot:easy"])
    response = guest.send(guest.game(), "set_seat", seat=2, to="bot:easy")
    assert refusal(response) == (429, "bots_busy")


def test_a_full_room_turns_away_newcomers_only(serve):
    server = serve(guests_per_room=2)
    host, friend, code = two_friends(server)
    assert refusal(server.guest().request("GET", f"/api/rooms/{code}")) == (429, "room_full")
    assert host.view(code)["code"] == friend.view(code)["code"]
