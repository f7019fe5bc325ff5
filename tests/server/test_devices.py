"""A guest stays the same across lost storage and further devices."""

import httpx

from tests.live import Guest, accepted, close_code, eventually, pushed, refusal

LINK, DEVICES = "/api/guests/me/device-link", "/api/guests/me/devices"


def new_key(guest):
    return accepted(guest.request("POST", LINK))["key"]


def redeem(server, key):
    return server.http.post("/api/devices", json={"key": key})


def second_device(guest, server=None):
    server = server or guest.server
    return Guest(server, accepted(redeem(server, new_key(guest)))["token"])


def progress(guest, **change):
    return guest.request("PATCH", "/api/guests/me/progress", change)


def test_a_cookie_gives_the_token_back_and_is_good_for_nothing_else(server):
    guest = server.guest()
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert accepted(browser.post("/api/guests/recover")) is None
        assert refusal(browser.post("/api/guests/me/cookie")) == (401, "unknown_guest")
        bearer = {"Authorization": f"Bearer {guest.token}"}
        cookie = browser.post("/api/guests/me/cookie", headers=bearer).headers["set-cookie"]
        assert {"HttpOnly", "SameSite=strict", "Max-Age=34560000"} <= set(cookie.split("; "))
        answer = browser.post("/api/guests/recover", headers={"Origin": "http://other.test"})
        assert (answer.json()["token"], answer.json()["name"]) == (guest.token, "Mina")
        assert "access-control-allow-origin" not in answer.headers
    sent = {"Cookie": cookie.partition(";")[0]}
    response = server.http.post("/api/rooms", json={"game": "hex"}, headers=sent)
    assert refusal(response) == (401, "unknown_guest")


def test_behind_https_the_cookie_is_secure(sqlite_server):
    token = sqlite_server.guest().token
    headers = {"Authorization": f"Bearer {token}", "X-Forwarded-Proto": "https"}
    response = httpx.post(
        f"{sqlite_server.url}/api/guests/me/cookie", headers=headers, trust_env=False
    )
    assert "Secure" in response.headers["set-cookie"].split("; ")


def test_a_link_adds_one_device_with_the_same_name_games_and_progress(server):
    first = server.guest()
    code, key = first.game(), new_key(first)
    accepted(progress(first, add=["a"]))
    assert accepted(server.http.post("/api/devices/preview", json={"key": key}))["name"] == "Mina"
    second = Guest(server, accepted(redeem(server, key))["token"])
    assert refusal(redeem(server, key)) == (403, "wrong_link")
    second.move(code, "d4")
    assert first.move(code, "c3")["moves"] == ["d4", "c3"]
    assert accepted(progress(second, add=["b"])) == ["a", "b"]
    accepted(first.request("PUT", "/api/guests/me", {"name": "Min"}))
    assert second.view(second.room())["seats"][0]["name"] == "Min"
    listed = [accepted(device.request("GET", DEVICES)) for device in (first, second)]
    assert [(one["linked"], one["this_one"]) for one in listed] == [(1, False), (1, True)]


def test_a_link_can_be_replaced_or_cancelled_and_expires(serve, time):
    guest = serve(time=time).guest()
    replaced, cancelled = new_key(guest), new_key(guest)
    assert refusal(redeem(guest.server, replaced)) == (403, "wrong_link")
    assert accepted(guest.request("GET", DEVICES))["open_link"]
    assert not accepted(guest.request("DELETE", LINK))["open_link"]
    assert refusal(redeem(guest.server, cancelled)) == (403, "wrong_link")
    expired = new_key(guest)
    time.stall(3601)
    assert refusal(redeem(guest.server, expired)) == (403, "wrong_link")


def test_unlinking_ends_a_devices_token_and_its_sockets(server):
    first = server.guest()
    code, second = first.game(), second_device(first)
    with second.socket(code) as theirs, first.socket(code) as mine:
        pushed(theirs)
        accepted(first.request("DELETE", DEVICES))
        assert close_code(theirs) == (4401, "unknown_guest")
        first.move(code, "d4")
        assert pushed(mine, lambda view: view["moves"])
    answer = second.request("GET", "/api/rooms")
    assert (*refusal(answer), answer.json()["cause"]) == (401, "unknown_guest", "removed")


def test_unlinking_reaches_the_other_servers(postgres_server, serve):
    first = postgres_server.guest()
    other = serve(database=postgres_server.settings["database"])
    code, second = first.game(), second_device(first, other)
    with second.socket(code) as socket:
        pushed(socket)
        accepted(first.request("DELETE", DEVICES))
        assert close_code(socket) == (4401, "unknown_guest")
    eventually(lambda: second.request("GET", "/api/rooms").status_code == 401)


def test_progress_is_merged_and_bounded(server):
    guest = server.guest()
    accepted(progress(guest, add=["a", "b"]))
    assert accepted(progress(guest, add=["c", "b"], remove=["a"])) == ["b", "c"]
    assert refusal(progress(guest, add=["x" * 101])) == (422, "malformed")
    for part in range(24):
        accepted(progress(guest, add=[str(n) for n in range(part, 29_998, 24)]))
    assert refusal(progress(guest, add=["one more"])) == (413, "too_large")
    assert len(accepted(progress(guest))) == 30_000


def test_a_guest_has_at_most_twenty_linked_devices(sqlite_server):
    guest = sqlite_server.guest()
    for _ in range(20):
        second_device(guest)
    assert refusal(guest.request("POST", LINK)) == (429, "too_many_devices")
