import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Browser } from "../testing/browser";

const ID = "a".repeat(32);

/** A value for each key that a backup carries as a preference. */
const CHOSEN = {
  name: "민아",
  names: ["Mina", "", "준 👨‍👩‍👧"],
  hues: [5, 0, 2],
  language: "ko",
  sound: false,
  reactions: false,
  facing: true,
  "facing.2": "left",
  learner: "mjz4k2ab",
  "learn.game": "hex",
  "plan.hex": { seats: ["me", "bot:master"], options: { size: 11 } },
  "group.event": { game: "hex" },
  "hex.swap": "true",
  "hex.numbers": true,
  "hex.layout.tall": "upright",
  "hex.layout.wide": "classic",
  "analysis-engine": false,
  "analysis-why": true,
  "analysis-engine-name": "MoHex 2.0",
  [`analysed.${ID}`]: ID,
};

/** Every other key, and why it is not among those. */
const OTHERS = {
  progress: "is carried as marks",
  completed: "is carried as marks",
  "analysis.": "is carried as an analysis",
  "slept.": "is carried with its room",
  tokens: "is a secret",
  merged: "holds a token",
  clocked: "is about a server's rooms",
  database: "is about this browser",
  "keep ": "is about this browser",
  "offered-moving": "is about this browser",
};

/** Each key that the page writes, as far as its first `${`. A name stands for its first text. */
function keysInTheSource(): string[] {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" });
  const generic = /^(storage|stored|preferences)\.ts$/;
  const writers = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !generic.test(file));
  const read = (file: string) => readFileSync(join(import.meta.dirname, file), "utf8");
  const everything = writers.map(read).join("\n");
  return writers.flatMap((file) => {
    const source = read(file);
    const writes = /\b(?:remember|stored<[a-z]+>|stored(?=\(["`]))\(\s*(?:["`]([^"`$]+)|([\w.]+))/g;
    return [...source.matchAll(writes)].map(([call, text, name = ""]) => {
      const declared = `\\b${name}(?: =| of)[^"\`]*["\`]([^"\`$]+)`;
      return text ?? new RegExp(declared).exec(source + everything)?.[1] ?? `${file}: ${call}`;
    });
  });
}

async function browserWith(kept: object) {
  const browser = new Browser().newTab();
  for (const [key, value] of Object.entries(kept))
    browser.storage.setItem(`hexhall.${key}`, JSON.stringify(value));
  const { pack, unpack } = await import("./backend/local/moving");
  const { keysUnder, recallAny } = await import("./storage");
  return {
    pack: async () => (await pack()).text,
    unpack: (text: string) => unpack(new Blob([text])),
    recall: (keys: object) =>
      Object.fromEntries(Object.keys(keys).map((key) => [key, recallAny(key)])),
    keys: () => keysUnder(""),
  };
}

const fileWith = (preferences: unknown) =>
  JSON.stringify({ hexhall_device: 1, rooms: [], games: [], analyses: [], marks: [], preferences });

test("every key that the page stores is in the round trip, or has a reason not to be", () => {
  const [found, known] = [keysInTheSource(), Object.keys({ ...CHOSEN, ...OTHERS })];
  const isSame = (key: string, sample: string) =>
    key === sample || (key.endsWith(".") && sample.startsWith(key));
  expect(found.filter((key) => !known.some((sample) => isSame(key, sample)))).toEqual([]);
  expect(known.filter((sample) => !found.some((key) => isSame(key, sample)))).toEqual([]);
});

test("a backup brings every preference to an empty browser, and no token", async () => {
  const secrets = { tokens: ["s3cret"], merged: { token: "s3cret", marks: [] } };
  const file = await (await browserWith({ ...CHOSEN, ...secrets })).pack();
  expect(file).not.toContain("s3cret");
  const empty = await browserWith({});
  expect(await empty.unpack(file)).toEqual({ added: 0, damaged: 0 });
  expect(empty.recall(CHOSEN)).toEqual(CHOSEN);
});

test("what a browser has chosen stays, and what it has left blank is filled in", async () => {
  const own = { language: "en", sound: true, "plan.hex": { seats: ["me", "me"] } };
  const browser = await browserWith({ ...own, name: "", names: ["", ""] });
  await browser.unpack(fileWith(CHOSEN));
  expect(browser.recall(CHOSEN)).toEqual({ ...CHOSEN, ...own });
});

test("a preference that is open follows the file at once", async () => {
  const browser = await browserWith({});
  const sound = (await import("./stored")).stored("sound", true);
  await browser.unpack(fileWith(CHOSEN));
  expect(sound.value).toBe(false);
});

test("damaged values are counted, and foreign keys are passed over", async () => {
  const damaged = { name: "x".repeat(41), names: [1], sound: "no", "plan.hex": [], language: null };
  const foreign = { tokens: ["theirs"], database: false, "a.newer.key": 1 };
  const browser = await browserWith({});
  const counts = await browser.unpack(fileWith({ ...damaged, ...foreign, facing: true }));
  expect(counts).toEqual({ added: 0, damaged: 5 });
  expect(browser.keys().filter((key) => key in { ...damaged, ...foreign })).toEqual([]);
  expect(browser.recall({ facing: 0 })).toEqual({ facing: true });
});

test.each([[undefined], [null], [7], ["text"], [[]]])(
  "a file with %j for them opens",
  async (none) => {
    const browser = await browserWith({});
    expect(await browser.unpack(fileWith(none))).toEqual({ added: 0, damaged: 0 });
  },
);

test.each([
  ["", "not_saved_games"],
  ["(;GM[11])", "not_saved_games"],
  [fileWith(CHOSEN).slice(0, -20), "not_saved_games"],
  ['{"hexhall_device": 2}', "file_of_newer"],
])("a bad file is refused, and changes nothing: %#", async (text, code) => {
  const browser = await browserWith({});
  await expect(browser.unpack(text)).rejects.toMatchObject({ code });
  expect(browser.keys()).toEqual([]);
});
