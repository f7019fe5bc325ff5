import { describe, expect, test, vi } from "vitest";
import { Browser } from "../../../testing/browser";
import { Guest } from "../../../testing/guest";
import { serverBackendIn } from "../../../testing/page";
import { eventually, pass } from "../../../testing/time";

const COMMAND = /commands/;

async function seated() {
  const guest = await Guest.register();
  const [browser, code] = [new Browser(guest), await guest.game()];
  const room = (await serverBackendIn(browser)).connect(code);
  const shows = (...moves: string[]) =>
    eventually(() => expect([room.view.value?.moves, room.trouble.value]).toEqual([moves, null]));
  await pass(1);
  await shows();
  return { guest, browser, link: browser.link, code, room, shows };
}

describe("the view catches up", () => {
  test("after a cut, which is reported meanwhile", async () => {
    const { guest, link, code, room, shows } = await seated();
    link.cut();
    await eventually(() => expect(room.trouble.value).toBe("offline"));
    await guest.move(code, "a1");
    expect(room.view.value.moves).toEqual([]);
    link.mend();
    await pass(2000);
    await shows("a1");
    await guest.move(code, "b2");
    await shows("a1", "b2");
  });

  const AFTER_SILENCE = {
    "a ping has gone unanswered": () => pass(9000),
    "the device has slept": () => vi.setSystemTime(Date.now() + 60_000) && pass(500),
    "the network is back": (browser: Browser) => browser.tell("online"),
    "the page is shown": (browser: Browser) => browser.setHidden(false),
  };

  test.for(Object.keys(AFTER_SILENCE))("past a dead socket, once %s", async (name) => {
    const { guest, browser, link, code, shows } = await seated();
    link.silenceSockets();
    await guest.move(code, "a1");
    await shows();
    await AFTER_SILENCE[name](browser);
    await pass(1);
    await shows("a1");
    expect(link.sockets).toHaveLength(2);
  });
});

test("a quiet socket that answers its pings is kept", async () => {
  const { link } = await seated();
  for (let round = 1; round <= 3; round++) {
    await pass(4500);
    await eventually(() =>
      expect(link.sockets[0].heard.filter((one) => /pong/.test(one))).toHaveLength(round),
    );
  }
  expect(link.sockets).toHaveLength(1);
});

test("a late answer does not take the view back", async () => {
  const { guest, link, code, room, shows } = await seated();
  const answer = link.hold(COMMAND);
  const moved = room.move("a1", room.view.value);
  await answer.arrived;
  await guest.move(code, "b2");
  await shows("a1", "b2");
  answer.release();
  await moved;
  expect(room.view.value.moves).toEqual(["a1", "b2"]);
});

describe("a move", () => {
  test.for(["refused", "unanswered", "portal"])(
    "whose request is %s is made once",
    async (fate) => {
      const { guest, link, code, room, shows } = await seated();
      link.next(COMMAND, fate);
      const moved = room.move("a1", room.view.value);
      await eventually(() => expect(link.ended).toContainEqual(expect.stringMatching(COMMAND)));
      await pass(400);
      await moved;
      await shows("a1");
      expect([link.count(COMMAND), (await guest.view(code)).moves]).toEqual([2, ["a1"]]);
    },
  );

  test("is sent again each second after a drop, past connections that have died", async () => {
    const { browser, link, room, shows } = await seated();
    browser.tell("online");
    for (let dead = 0; dead < 3; dead++) link.next(COMMAND, "silent");
    const moved = room.move("a1", room.view.value);
    await pass(3000);
    expect(link.count(COMMAND)).toBe(4);
    await moved;
    await shows("a1");
  });

  test("is given up after four failures", async () => {
    const { link, room } = await seated();
    link.fate = "refused";
    const failure = room.move("a1", room.view.value).catch(({ code }) => code);
    await pass(2400);
    expect([link.count(COMMAND), await failure]).toEqual([4, "offline"]);
  });

  test("is not made on a later turn than the one that was seen", async () => {
    const { guest, link, code, room } = await seated();
    const seen = room.view.value;
    await guest.move(code, "a1");
    await guest.do(code, "undo");
    await expect(room.move("b2", seen)).rejects.toMatchObject({ code: "stale" });
    expect([link.count(COMMAND), (await guest.view(code)).moves]).toEqual([1, []]);
  });
});

describe("no socket is opened again", () => {
  test("to someone else's private room", async () => {
    const code = await (await Guest.register()).game();
    const browser = new Browser(await Guest.register());
    const room = (await serverBackendIn(browser)).connect(code);
    await pass(1);
    await eventually(() => expect(room.barred.value).toBe("no_such_room"));
    browser.tell("online");
    await pass(10_000);
    expect(browser.link.sockets).toHaveLength(1);
  });

  test("once the room's screen has closed", async () => {
    const { browser, link, room } = await seated();
    room.close();
    browser.tell("online");
    await pass(10_000);
    expect(link.sockets).toHaveLength(1);
  });
});
