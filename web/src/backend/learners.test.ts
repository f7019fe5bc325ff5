import { signal } from "@preact/signals";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Browser } from "../../testing/browser";
import { Guest } from "../../testing/guest";
import { serverBackendIn } from "../../testing/page";

async function tabIn(browser = new Browser()) {
  const backend = { ...(await serverBackendIn(browser)), server: signal("there") };
  const page = {
    ...(await import("./marks")),
    ...(await import("./marksKept")),
    ...(await import("./learners")),
    ...(await import("./learnerChanges")),
    ...(await import("./local/moving")),
  };
  page.keepProgressWith(backend);
  async function sync() {
    browser.use();
    await page.syncProgress();
  }
  /** Each learner's marks, by name. */
  const everyone = () =>
    Object.fromEntries(
      page.learners.value.map(({ id, name }) => [name, page.asLearner(id, page.ownMarks)]),
    );
  /** Names the first learner and adds the others. Gives their ids. */
  function family(progress: Record<string, string[]>) {
    return Object.entries(progress).map(([name, add], index) => {
      if (!index) page.renameLearner({ id: page.FIRST, name });
      const id = index ? page.addLearner(name) : page.FIRST;
      page.asLearner(id, () => page.changeProgress({ add }));
      return id;
    });
  }
  await sync();
  return { ...page, backend, sync, everyone, family };
}

const FAMILY = { Mina: ["/puzzle/1"], "준 👨‍👩‍👧": ["/puzzle/1", "missed /puzzle/2"] };

describe("in one browser", () => {
  test("what the release stored is the first learner's, and is not rewritten", async () => {
    const [browser, marks] = [new Browser(), ["/learn/hex/rows", "analysed a1", "beat hex easy"]];
    browser.storage.setItem("hexhall.progress", JSON.stringify({ marks, removed: [] }));
    const tab = await tabIn(browser);
    expect(tab.everyone()).toEqual({ "": ["/learn/hex/rows", "beat hex easy"] });
    tab.chooseLearner(tab.addLearner("Jun"));
    expect(tab.marks.value).toEqual([]);
    expect(tab.allMarks.value.slice(0, 3)).toEqual(marks);
  });

  test("a first learner with no name and no progress stays when a second comes", async () => {
    const tab = await tabIn();
    tab.addLearner("Jun");
    expect(tab.everyone()).toEqual({ "": [], Jun: [] });
  });

  test("a new name keeps the progress and the place in the list", async () => {
    const tab = await tabIn();
    tab.family({ Mina: ["a"], Jun: ["b"], Sol: [] });
    tab.renameLearner({ id: tab.FIRST, name: "Minnie" });
    expect(Object.entries(tab.everyone())).toEqual(
      Object.entries({ Minnie: ["a"], Jun: ["b"], Sol: [] }),
    );
    expect(tab.allMarks.value).toHaveLength(5);
  });

  test.for([0, 1])("removing learner %i leaves nothing of them, now or later", async (number) => {
    const tab = await tabIn();
    const ids = tab.family(FAMILY);
    tab.chooseLearner(ids[number]);
    tab.removeLearner(ids[number]);
    tab.asLearner(ids[number], () => tab.changeProgress({ add: ["late"] }));
    const [name, own] = Object.entries(FAMILY)[1 - number];
    expect([tab.everyone(), tab.marks.value]).toEqual([{ [name]: own }, own]);
    expect(tab.allMarks.value).toHaveLength(own.length + 1);
  });

  test("each tab keeps its choice, and a new one takes the latest", async () => {
    const browser = new Browser();
    const first = await tabIn(browser);
    const [, jun] = first.family({ Mina: [], Jun: [] });
    const second = await tabIn(browser);
    second.chooseLearner(jun);
    browser.tell("storage");
    first.changeProgress({ add: ["hers"] });
    second.changeProgress({ add: ["his"] });
    const third = await tabIn(browser);
    expect([third.learner.value, third.everyone()]).toEqual([
      jun,
      { Mina: ["hers"], Jun: ["his"] },
    ]);
  });

  test("any name that is accepted fits in a mark, and comes back the same", async () => {
    const { tidied, nameFault, nameMark, isMark, sorted } = await tabIn();
    fc.assert(
      fc.property(fc.string({ unit: "binary", maxLength: 24 }), (typed) => {
        const one = { id: "x".repeat(11), name: tidied(typed) };
        fc.pre(!nameFault(one.name));
        expect(isMark(nameMark(one))).toBe(true);
        expect(sorted([nameMark(one)]).learners).toEqual([one]);
      }),
    );
  });

  test("a name is refused if it is empty, too long or another's", async () => {
    const { family, nameFault, tidied } = await tabIn();
    const [mina] = family({ Mina: [], 준: [] });
    const names = [" \u202e\n", "가".repeat(21), "가".repeat(20), "mi na", "준".normalize("NFD")];
    const faults = names.map((name) => nameFault(tidied(name)));
    expect(faults).toEqual(["empty", "long", undefined, "taken", "taken"]);
    expect(nameFault("MINA", mina)).toBeUndefined();
  });

  test("a damaged name costs no progress", async () => {
    const tab = await tabIn();
    tab.changeMarks({ add: ["learner 0 %%%", "learner", "a", "@gone b"] });
    expect(tab.everyone()).toEqual({ "": ["learner", "a"] });
  });
});

describe("a backup", () => {
  async function fileOf(progress: Record<string, string[]>) {
    const tab = await tabIn();
    tab.family(progress);
    return new Blob([(await tab.pack()).text]);
  }

  test("carries every learner, and opening it twice adds nobody", async () => {
    const [file, tab] = [await fileOf(FAMILY), await tabIn()];
    await tab.unpack(file);
    await tab.unpack(file);
    expect(tab.everyone()).toEqual(FAMILY);
  });

  test("from another browser joins learners by name, and no others", async () => {
    const [file, tab] = [await fileOf({ Sol: ["s"], mina: ["m"] }), await tabIn()];
    tab.family({ Mina: ["a"], Jun: ["b"] });
    await tab.unpack(file);
    expect(tab.everyone()).toEqual({ Mina: ["a", "m"], Jun: ["b"], Sol: ["s"] });
  });

  test("brings back someone who was removed, and undoes no new name", async () => {
    const tab = await tabIn();
    const [, jun, sol] = tab.family({ Mina: [], Jun: ["b"], Sol: ["c"] });
    const file = new Blob([(await tab.pack()).text]);
    tab.removeLearner(jun);
    tab.renameLearner({ id: sol, name: "Solbi" });
    await tab.unpack(file);
    expect(tab.everyone()).toEqual({ Mina: [], Jun: ["b"], Solbi: ["c"] });
  });

  test("of the release goes to the first learner, whoever is chosen", async () => {
    const tab = await tabIn();
    tab.chooseLearner(tab.family({ Mina: [], Jun: [] })[1]);
    const old = { hexhall_device: 1, rooms: [], games: [], analyses: [], marks: ["a", "한글", 7] };
    await tab.unpack(new Blob([JSON.stringify(old)]));
    expect(tab.everyone()).toEqual({ Mina: ["a"], Jun: [] });
  });
});

describe("with a server", () => {
  test("learners reach another device, and go from both when removed or erased", async () => {
    const guest = await Guest.register();
    const tablet = await tabIn(new Browser(guest));
    const [, jun] = tablet.family(FAMILY);
    await tablet.sync();
    const phone = await tabIn(new Browser(guest));
    expect(phone.everyone()).toEqual(FAMILY);
    phone.removeLearner(jun);
    await phone.sync();
    await tablet.sync();
    expect(tablet.everyone()).toEqual({ Mina: FAMILY.Mina });
    expect(await guest.marks()).toHaveLength(2);
    await tablet.backend.erase((await tablet.backend.me()).id);
    expect(tablet.everyone()).toEqual({ "": [] });
  });

  test("an added device's named first learner is not taken for the guest's", async () => {
    const guest = await Guest.register();
    const phone = await tabIn(new Browser(guest));
    phone.changeProgress({ add: ["a"] });
    await phone.sync();
    const { key } = await phone.backend.devices.newLink();
    const tablet = await tabIn(new Browser(await Guest.register()));
    tablet.family({ Mina: ["m"], Jun: ["j"] });
    await tablet.sync();
    await tablet.backend.devices.accept(key);
    tablet.setFirstLearnerApart();
    await tablet.sync();
    expect(tablet.everyone()).toEqual({ "": ["a"], Mina: ["m"], Jun: ["j"] });
    expect(tablet.marks.value).toEqual(["m"]);
  });

  test("a family that outgrows the server's limit loses only its oldest games", async () => {
    const guest = await Guest.register();
    const tab = await tabIn(new Browser(guest));
    const many = (count: number, mark: string) => [...Array(count).keys()].map((n) => mark + n);
    const [solved, games] = [many(14_500, "/puzzle/"), many(800, "rated hex 7 ")];
    const [, jun] = tab.family({ Mina: [...solved, ...games], Jun: solved });
    await tab.sync();
    tab.asLearner(jun, () => tab.changeProgress({ add: many(400, "rated hex 9 ") }));
    await tab.sync();
    expect(tab.everyone()).toEqual({
      Mina: [...solved, ...games.slice(-498)],
      Jun: [...solved, ...many(400, "rated hex 9 ")],
    });
    expect(await guest.marks()).toEqual(tab.allMarks.value);
  });
});
