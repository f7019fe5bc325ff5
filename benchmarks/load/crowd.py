"""People at tables, each with a socket that behaves as the page's does."""

import asyncio
import itertools
import json
import re
import time
from random import Random

from websockets.asyncio.client import connect

from hexhall import Record

#: Three people on average, so that 2,000 rooms have 5,000 sockets.
PRISM_TABLES = (2, 2, 2, 2, 3, 3, 4, 6)
PING_AFTER_SECONDS = 4
GAMES_OF_EACH_KIND = 12


def random_record(game, people, rng):
    record = Record.new(game, {"players": people} if game == "prism" else {})
    while record.turn:
        record = record.play(record.position.random_move(rng))
    return record


class Http:
    """Kept-alive connections with the least of HTTP. A full client costs more than the server."""

    def __init__(self, port):
        self.port, self.free = port, []

    async def post(self, path, body, token=""):
        # The server may be closing one that has lain idle, just as a request is on its way.
        while self.free and self.free[0][0] < time.monotonic() - 10:
            self.free.pop(0)[1][1].close()
        line = self.free.pop()[1] if self.free else None
        if line is None or line[0].at_eof():
            line = await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), text = line, json.dumps(body)
        writer.write(
            f"POST /api/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200"), answer
        self.free.append((time.monotonic(), line))
        return answer


def version_of(view):
    return int(re.search(rb'"version":(\d+)', view)[1])


class Person:
    def __init__(self, token):
        self.token, self.view, self.news = token, b'"version":0', asyncio.Event()

    @property
    def ply(self):
        return len(json.loads(self.view)["moves"])

    async def watch(self, port, code, kind="rooms", query=""):
        address = f"ws://127.0.0.1:{port}/api/{kind}/{code}/socket{query}"
        self.socket = await connect(address, proxy=None, ping_interval=None, open_timeout=60)
        await self.socket.send(json.dumps({"token": self.token}))
        self.heard_at, self.reading = time.monotonic(), asyncio.create_task(self.read())

    async def read(self):
        while True:
            frame = await self.socket.recv(decode=False)
            self.heard_at = time.monotonic()
            if b"pong" not in frame[:20]:
                self.view, self.view_at = frame, self.heard_at
                self.news.set()

    async def sees(self, version):
        """When this version arrived."""
        while version_of(self.view) < version:
            self.news.clear()
            await self.news.wait()
        return self.view_at


class Table:
    def __init__(self, http, code, people, scripts):
        self.http, self.code, self.people, self.scripts = http, code, people, scripts
        self.host, self.script, self.ply = people[0], next(scripts), 0

    async def send(self, person, **command):
        return await self.http.post(f"rooms/{self.code}/commands", command, person.token)

    async def move(self):
        """Returns when the last of the people saw it."""
        mover = self.people[self.script.movers[self.ply] - 1]
        view = await self.send(mover, type="move", ply=self.ply, move=self.script.moves[self.ply])
        seen_at = max([await person.sees(version_of(view)) for person in self.people])
        self.ply += 1
        if self.ply == len(self.script.moves):
            await self.send(self.host, type="rematch")
            self.people = [*self.people[1:], self.people[0]]
            self.script, self.ply = next(self.scripts), 0
        return seen_at


class Crowd:
    def __init__(self, port):
        self.port, self.http, self.rng = port, Http(port), Random(1)
        self.people, self.scripts = [], {}
        self.pinging = asyncio.create_task(self.ping())

    @property
    def sockets(self):
        return len(self.people)

    async def gather(self, rooms):
        """Hex and Prism Hex tables, each at a random point of its game."""
        door = asyncio.Semaphore(20)

        async def table(game, count):
            async with door:
                seats = ["me", *["open"] * (count - 1)]
                code, people = await self.room(game, seats, count)
                table = Table(self.http, code, people, self.scripts[game, count])
                for seat, person in enumerate(people[1:], 2):
                    await table.send(person, type="sit", seat=seat)
                await table.send(table.host, type="start")
                for _ in range(self.rng.randrange(len(table.script.moves))):
                    await table.move()
                return table

        plans = [("hex", 2)] * (rooms // 2)
        plans += [("prism", PRISM_TABLES[n % len(PRISM_TABLES)]) for n in range(rooms // 2)]
        for plan in dict.fromkeys(plans):
            records = [random_record(*plan, self.rng) for _ in range(GAMES_OF_EACH_KIND)]
            self.scripts[plan] = itertools.cycle(records)
        tables = await asyncio.gather(*(table(*plan) for plan in plans))
        return tables[: rooms // 2], tables[rooms // 2 :]

    async def room(self, game, seats, count):
        guests = [await self.http.post("guests", {"name": "Mina"}) for _ in range(count)]
        people = [Person(json.loads(guest)["token"]) for guest in guests]
        # A clock runs in Prism Hex, but never out.
        plan = {"game": game, "online": True, "seats": seats}
        plan |= {"turn_seconds": 3600} if game == "prism" else {}
        code = json.loads(await self.http.post("rooms", plan, people[0].token))["code"]
        for person in people:
            await person.watch(self.port, code)
        self.people += people
        return code, people

    async def seat_masters(self, rooms):
        """Returns those who watch them."""
        for _ in range(rooms):
            code, (host,) = await self.room("prism", ["bot:master"] * 4, 1)
            await self.http.post(f"rooms/{code}/commands", {"type": "start"}, host.token)
        return self.people[-rooms:]

    async def play(self, tables, rate, seconds):
        """Each move's delay. It counts from when the move was due, also if it is sent late."""
        waiting, delays, began = asyncio.Queue(), [], time.monotonic()
        for table in self.rng.sample(tables, len(tables)):
            waiting.put_nowait(table)

        async def move(table, due):
            delays.append(await table.move() - due)
            waiting.put_nowait(table)

        async with asyncio.timeout(seconds + 60), asyncio.TaskGroup() as moves:
            for number in range(rate * seconds if tables else 0):
                due = began + number / rate
                await asyncio.sleep(due - time.monotonic())
                moves.create_task(move(await waiting.get(), due))
            await asyncio.sleep(began + seconds - time.monotonic())
        return delays

    async def ping(self):
        for part in itertools.cycle(range(50)):
            await asyncio.sleep(0.01)
            for person in self.people[part::50]:
                if time.monotonic() - person.heard_at > PING_AFTER_SECONDS:
                    person.heard_at = time.monotonic()
                    await person.socket.send('{"type":"ping"}')

    async def leave(self):
        self.pinging.cancel()
        for person in self.people:
            person.reading.cancel()
            await person.socket.close()
        for _, (_, writer) in self.http.free:
            writer.close()
