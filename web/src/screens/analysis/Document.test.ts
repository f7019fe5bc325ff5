import { expect, test } from "vitest";
import { Browser } from "../../../testing/browser";
import { GAME, Guest } from "../../../testing/guest";
import { joinedBackendIn } from "../../../testing/page";
import { eventually, pass } from "../../../testing/time";

const SAVE = /PUT \/api\/analyses/;
const treeOf = (comment: string, move = "a1") => ({
  game: { game: GAME, moves: [] },
  nodes: [
    { id: 0, comment },
    { id: 1, parent: 0, move },
  ],
});

/** The comments of the guest's analyses on the server. */
async function saved(guest: Guest): Promise<string[]> {
  return (await guest.get("analyses")).map(({ summary }) => summary.comment).sort();
}

/** A new tab with that analysis open, or an untouched one. */
async function opened(browser: Browser, id?: string) {
  const { analyses } = await joinedBackendIn(browser);
  const { Document } = await import("./Document");
  await (await import("../../text/catalogue")).showLanguage("en");
  const doc = id
    ? await Document.open(analyses, id)
    : new Document(analyses, { id: null, tree: treeOf(""), version: 0, state: "untouched" });
  const is = (state: string) => eventually(() => expect(doc.state.value).toBe(state));
  async function write(comment: string, state: string, move?: string) {
    doc.change(treeOf(comment, move));
    await pass(500);
    await is(state);
  }
  return { doc, analyses, is, write };
}

async function begun() {
  const guest = await Guest.register();
  const browser = new Browser(guest);
  return { guest, browser, link: browser.link, ...(await opened(browser)) };
}

test("changes in quick succession are saved in one request", async () => {
  const { guest, link, doc, write } = await begun();
  for (const comment of ["o", "on"]) {
    doc.change(treeOf(comment));
    await pass(400);
  }
  await write("one", "saved");
  expect([link.count(SAVE), await saved(guest)]).toEqual([1, ["one"]]);
});

test.for(["refused", "unanswered", "portal"])(
  "changes outlast a link that is %s, and make no copy",
  async (fate) => {
    const { guest, link, is, write } = await begun();
    await write("one", "saved");
    link.fate = fate;
    await write("two", "here");
    await write("three", "here");
    await eventually(() => expect(link.ended.filter((one) => SAVE.test(one))).toHaveLength(3));
    link.mend();
    await pass(6000);
    await is("saved");
    expect(await saved(guest)).toEqual(["three"]);
  },
);

test("a change that is made while a save is under way follows it", async () => {
  const { guest, link, doc, is, write } = await begun();
  const answer = link.hold(SAVE);
  await write("one", "saving");
  await answer.arrived;
  doc.change(treeOf("two"));
  answer.release();
  await is("saved");
  expect(await saved(guest)).toEqual(["two"]);
});

test("a draft outlasts its page", async () => {
  const { guest, browser, link, doc, write } = await begun();
  link.cut();
  await write("one", "here");
  doc.close();
  link.mend();
  const again = await opened(browser, doc.id.value);
  expect(again.doc.tree.value.root.comment).toBe("one");
  await again.is("saved");
  expect(await saved(guest)).toEqual(["one"]);
});

test("if another device has changed it meanwhile, both are kept", async () => {
  const { guest, doc, write } = await begun();
  await write("one", "saved");
  const id = doc.id.value;
  await guest.ask("PUT", `analyses/${id}`, { version: 1, tree: treeOf("theirs") });
  await write("mine", "saved");
  expect(doc.id.value).not.toBe(id);
  expect(await saved(guest)).toEqual(["mine", "theirs"]);
});

test("someone else's becomes my own copy with its first change", async () => {
  const owner = await begun();
  await owner.write("one", "saved");
  const guest = await Guest.register();
  const { doc, write } = await opened(new Browser(guest), owner.doc.id.value);
  expect(doc.state.value).toBe("theirs");
  await write("two", "saved");
  expect([await saved(owner.guest), await saved(guest)]).toEqual([["one"], ["two"]]);
});

test("a tree that the rules refuse is not sent again until it changes", async () => {
  const { guest, link, write } = await begun();
  await write("one", "bad_record", "z99");
  await pass(60_000);
  expect(link.count(SAVE)).toBe(1);
  await write("two", "saved");
  expect(await saved(guest)).toEqual(["two"]);
});

test("one too many is saved once another has been deleted", async () => {
  const { guest, analyses, is, write } = await begun();
  for (const digit of "123")
    await guest.ask("PUT", `analyses/${digit.repeat(32)}`, { version: 0, tree: treeOf(digit) });
  await write("4", "too_many_analyses");
  await analyses.delete("1".repeat(32));
  await is("saved");
  expect(await saved(guest)).toEqual(["2", "3", "4"]);
});
