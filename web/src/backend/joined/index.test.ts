import { describe, expect, test } from "vitest";
import { Browser } from "../../../testing/browser";
import { Guest, PAIR, WHOLE_GAME } from "../../../testing/guest";
import { eventually, pass } from "../../../testing/time";

const [LOOK, SEND_GAME] = [/healthz/, /from-device/];

/** A device that keeps the page, and has seen that its server is there. */
async function ready() {
  const guest = await Guest.register();
  const browser = new Browser(guest, { isKept: true }).newTab();
  const { link } = browser;
  const { joinedBackend: backend, followServer } = await import(".");
  const { runErrands } = await import("./errands");
  followServer();
  await eventually(() => expect(link.ended).toContain("GET /healthz"));
  await link.quiet();
  const serverIs = (status: string) => eventually(() => expect(backend.server.value).toBe(status));

  async function cut() {
    link.cut();
    browser.tell("offline");
    await serverIs("away");
  }

  async function mend() {
    link.mend();
    browser.tell("online");
    await serverIs("there");
  }

  async function play(code: string, moves: string[], first = 0) {
    for (const [index, move] of moves.entries())
      await backend.send(code, { type: "move", move, ply: first + index });
  }

  async function playWholeGame() {
    const code = await backend.createRoom({ ...PAIR, turn_seconds: null });
    await backend.send(code, { type: "start" });
    await play(code, WHOLE_GAME);
  }

  const serversGames = async () => (await guest.get("games")).map(({ offline }) => offline);
  return {
    ...{ guest, browser, link, backend, runErrands, serverIs, serversGames },
    ...{ cut, mend, play, playWholeGame },
  };
}

describe("the server", () => {
  test.for(["refused", "portal"])(
    "is away behind a link that is %s, and is found again",
    async (fate) => {
      const { link, backend, serverIs } = await ready();
      link.fate = fate;
      expect(await backend.call("polyhexes", { cells: 4 })).toHaveLength(7);
      await serverIs("away");
      link.mend();
      await pass(3000);
      await serverIs("there");
    },
  );

  test("is given up within three seconds of silence, and the device answers", async () => {
    const { link, backend } = await ready();
    link.fate = "silent";
    const answer = backend.call("polyhexes", { cells: 4 });
    await pass(2500);
    expect(backend.server.value).toBe("there");
    await pass(500);
    expect(backend.server.value).toBe("away");
    expect(await answer).toHaveLength(7);
  });

  test("is not taken to be away for a refusal", async () => {
    const { link, backend } = await ready();
    await expect(backend.call("lesson", { game: PAIR.game, name: "none" })).rejects.toMatchObject({
      code: "no_such_page",
    });
    expect([backend.server.value, link.count(LOOK)]).toEqual(["there", 1]);
  });
});

describe("a game that was played during a cut", () => {
  test("is listed meanwhile, and then reaches the server by itself", async () => {
    const { backend, cut, mend, playWholeGame, serversGames } = await ready();
    await cut();
    await playWholeGame();
    expect([(await backend.games.list(0)).length, await serversGames()]).toEqual([1, []]);
    await mend();
    await eventually(async () => expect(await serversGames()).toEqual([true]));
    expect(await backend.games.list(0)).toHaveLength(1);
  });

  test("arrives once, though an answer is lost", async () => {
    const { link, cut, mend, playWholeGame, serversGames, runErrands } = await ready();
    await cut();
    await playWholeGame();
    link.next(SEND_GAME, "unanswered");
    await mend();
    for (let again = 0; again < 3; again++) await runErrands().catch(() => {});
    expect([link.count(SEND_GAME), await serversGames()]).toEqual([2, [true]]);
  });

  test("and deleted during the next is deleted on the server", async () => {
    const { backend, cut, mend, playWholeGame, serversGames } = await ready();
    await cut();
    await playWholeGame();
    await mend();
    const [{ id }] = await backend.games.list(0);
    await cut();
    await backend.games.delete(id);
    expect([await backend.games.list(0), await serversGames()]).toEqual([[], [true]]);
    await mend();
    await eventually(async () => expect(await serversGames()).toEqual([]));
  });
});

describe("a server's game that is carried on", () => {
  async function interrupted() {
    const device = await ready();
    const code = await device.guest.game();
    await device.guest.move(code, WHOLE_GAME[0]);
    const room = device.backend.connect(code);
    await pass(1);
    await eventually(() => expect(room.view.value).not.toBeNull());
    return { ...device, code, room };
  }

  test("is one game, however often that is asked", async () => {
    const { backend, room, cut } = await interrupted();
    await cut();
    const codes = await Promise.all([1, 2].map(() => backend.carryOn(room.view.value)));
    expect((await backend.myRooms()).map(({ code }) => [code, code])).toEqual([codes]);
  });

  test.for(["refused", "unanswered"])(
    "keeps a move that was %s, and leaves no twin",
    async (fate) => {
      const { guest, backend, link, room, cut, mend, play, serversGames } = await interrupted();
      link.silenceSockets();
      link.next(/commands/, fate);
      room.move(WHOLE_GAME[1], room.view.value).catch(() => {});
      await eventually(() => expect(link.ended).toContainEqual(expect.stringMatching(/commands/)));
      await cut();
      const own = await backend.carryOn(room.view.value);
      room.close();
      await play(own, WHOLE_GAME.slice(2), 2);
      await mend();
      await eventually(async () => expect(await serversGames()).toEqual([true]));
      expect(await guest.get("rooms")).toEqual([]);
    },
  );

  test("leaves no twin if a move that arrived unanswered is then taken back", async () => {
    const { guest, backend, link, code, room, cut, mend, runErrands } = await interrupted();
    link.silenceSockets();
    link.next(/commands/, "unanswered");
    room.move(WHOLE_GAME[1], room.view.value).catch(() => {});
    await eventually(async () => expect((await guest.view(code)).moves).toHaveLength(2));
    await cut();
    const own = await backend.carryOn(room.view.value);
    room.close();
    await backend.send(own, { type: "undo" });
    await mend();
    await runErrands();
    expect(await backend.myRooms()).toMatchObject([{ code: own, ply: 1 }]);
  });

  test("leaves the server's copy alone if someone has played on in it", async () => {
    const { guest, backend, code, room, cut, mend, runErrands } = await interrupted();
    await cut();
    const own = await backend.carryOn(room.view.value);
    room.close();
    await guest.move(code, "c3");
    await mend();
    await runErrands();
    expect((await guest.view(code)).moves).toEqual([WHOLE_GAME[0], "c3"]);
    expect((await backend.myRooms()).map((listed) => listed.code).sort()).toEqual([own, code]);
  });
});
