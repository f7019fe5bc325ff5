import { signal } from "@preact/signals";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Browser } from "../../testing/browser";
import { Guest } from "../../testing/guest";
import { serverBackendIn } from "../../testing/page";
import { eventually } from "../../testing/time";

const MERGE = /PATCH/;

async function tabIn(browser: Browser) {
  const backend = { ...(await serverBackendIn(browser)), server: signal("there") };
  const progress = { ...(await import("./marks")), ...(await import("./marksKept")) };
  progress.keepProgressWith(backend);
  async function sync() {
    browser.use();
    await progress.syncProgress();
    return progress.marks.value.toSorted();
  }
  function change(given: object) {
    browser.use();
    progress.changeProgress(given);
    return sync();
  }
  await sync();
  return { ...progress, link: browser.link, server: backend.server, sync, change };
}

describe("in one browser", () => {
  test("marks outlast the page, are found by whole words, and make no guest", async () => {
    const browser = new Browser();
    await (await tabIn(browser)).change({ add: ["beat one easy", "beat ones hard"] });
    expect((await tabIn(browser)).marksUnder("beat one")).toEqual([["easy"]]);
    expect(browser.link.count(/POST \/api\/guests$/)).toBe(0);
  });

  test("two tabs keep each other's marks", async () => {
    const browser = new Browser();
    const [first, second] = [await tabIn(browser), await tabIn(browser)];
    await first.change({ add: ["a"] });
    expect(await second.change({ add: ["b"] })).toEqual(["a", "b"]);
    browser.tell("storage");
    expect(first.marks.value).toEqual(["a", "b"]);
  });

  test("what the first release kept counts, and can be taken away", async () => {
    const browser = new Browser();
    browser.storage.setItem("hexhall.completed", '{"/learn/first": true}');
    browser.storage.setItem("hexhall.shapes", '{"1": [[[0, 0]]]}');
    const { marks, change } = await tabIn(browser);
    expect(marks.value).toEqual(["/learn/first", "shape [[0,0]]"]);
    await change({ remove: ["shape [[0,0]]"] });
    expect((await tabIn(browser)).marks.value).toEqual(["/learn/first"]);
  });

  test.for(["{", "7", '{"marks": [7, null]}'])("storage that holds %s is empty", async (text) => {
    const browser = new Browser();
    browser.storage.setItem("hexhall.progress", text);
    expect(await (await tabIn(browser)).change({ add: ["a"] })).toEqual(["a"]);
  });
});

describe("with a server", () => {
  async function linked() {
    const guest = await Guest.register();
    return { guest, phone: await tabIn(new Browser(guest)) };
  }

  test("what changed during a cut is sent when the server is back", async () => {
    const { guest, phone } = await linked();
    await phone.change({ add: ["old"] });
    phone.link.cut();
    phone.server.value = "away";
    expect(await phone.change({ add: ["new"], remove: ["old"] })).toEqual(["new"]);
    expect(await guest.marks()).toEqual(["old"]);
    phone.link.mend();
    phone.server.value = "there";
    await eventually(async () => expect(await guest.marks()).toEqual(["new"]));
  });

  test("a device that still has a mark does not bring it back", async () => {
    const { guest, phone } = await linked();
    await phone.change({ add: ["a", "b"] });
    await (await tabIn(new Browser(guest))).change({ remove: ["a"] });
    expect(await phone.change({ add: ["c"] })).toEqual(["b", "c"]);
  });

  test("a late answer undoes nothing that was changed meanwhile", async () => {
    const { guest, phone } = await linked();
    const answer = phone.link.hold(MERGE);
    phone.changeProgress({ add: ["a"] });
    await answer.arrived;
    const changed = phone.change({ add: ["b"], remove: ["a"] });
    answer.release();
    expect([await changed, await guest.marks()]).toEqual([["b"], ["b"]]);
  });

  test("more marks than fit in a request all arrive", async () => {
    const { guest, phone } = await linked();
    const add = Array.from({ length: 300 }, (_, number) => `${number} `.padEnd(90, "x"));
    await phone.change({ add });
    expect(await guest.marks()).toEqual(add);
  });

  test("a mark that is earned again stays, though the answer to its removal was lost", async () => {
    const { guest, phone } = await linked();
    await phone.change({ add: ["a"] });
    phone.link.fate = "unanswered";
    await phone.change({ remove: ["a"] });
    phone.link.mend();
    expect([await phone.change({ add: ["a"] }), await guest.marks()]).toEqual([["a"], ["a"]]);
  });

  test("two devices end with each one's last word on its marks, whatever was lost", async () => {
    const { guest, phone } = await linked();
    const devices = [phone, await tabIn(new Browser(guest))];
    const fates = fc.constantFrom("carried", "refused", "unanswered", "portal");
    const step = fc.tuple(fc.nat(1), fc.constantFrom("add", "remove"), fc.nat(1), fates);
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 6 }), async (steps) => {
        const wanted = new Set(await guest.marks());
        for (const [device, way, number, fate] of steps) {
          const mark = `mark ${device} ${number}`;
          devices[device].link.fate = fate;
          await devices[device].change({ [way]: [mark] });
          wanted[way === "add" ? "add" : "delete"](mark);
        }
        for (const { link } of devices) link.mend();
        await devices[1].sync();
        const ends = [await devices[0].sync(), await devices[1].sync()];
        expect(ends).toEqual(Array(2).fill([...wanted].sort()));
      }),
      { numRuns: 20, endOnFailure: true },
    );
  });
});
