// What keeps one component's styles from reaching another's.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse } from "postcss";
import { expect, test } from "vitest";

const SOURCE = dirname(import.meta.dirname);
const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).sort();
const read = (file: string) => readFileSync(join(SOURCE, file), "utf8");
const sheets = files.filter((file) => file.endsWith(".css"));
const modules = sheets.filter((file) => file.endsWith(".module.css"));
const scripts = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file));

function selectorsOf(sheet: string): string[] {
  const found: string[] = [];
  parse(read(sheet)).walkRules((rule) => {
    if (!String(rule.parent).startsWith("@keyframes")) found.push(...rule.selectors);
  });
  return found;
}

const classesIn = (selector: string) => selector.match(/(?<=\.)[a-z]\w*/gi) ?? [];

test("only the tokens and the reset are global, and they have no class", () => {
  const globals = sheets.filter((sheet) => !modules.includes(sheet));
  expect(new Set(globals.map((sheet) => basename(sheet)))).toEqual(
    new Set(["reset.css", "tokens.css"]),
  );
  expect(globals.flatMap(selectorsOf).flatMap(classesIn)).toEqual([]);
});

test("every rule of a module needs one of its own classes", () => {
  const isLoose = (selector: string) =>
    selector.includes(":global") || !classesIn(selector.replace(/:not\(.*?\)/g, "")).length;
  const loose = modules.flatMap((sheet) =>
    selectorsOf(sheet)
      .filter(isLoose)
      .map((one) => `${sheet}: ${one}`),
  );
  expect(loose).toEqual([]);
});

test("no two modules have one name, so a class has the same name in every bundle", () => {
  const names = modules.map((sheet) => basename(sheet));
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

test("every class is used", () => {
  const used = new Set<string>();
  for (const script of scripts) {
    const code = read(script);
    for (const [, alias, path] of code.matchAll(/import \* as (\w+) from "(.+\.module\.css)"/g)) {
      for (const [, name] of code.matchAll(new RegExp(`\\b${alias}\\.(\\w+)`, "g")))
        used.add(`${join(dirname(script), path)}: ${name}`);
    }
  }
  const all = modules.flatMap((sheet) =>
    selectorsOf(sheet)
      .flatMap(classesIn)
      .map((name) => `${sheet}: ${name}`),
  );
  expect(all.length).toBeGreaterThan(modules.length);
  expect(all.filter((one) => !used.has(one))).toEqual([]);
});

test("no script spells a class out", () => {
  const spelt = /\bclass(Name)?(=\{?|: | = )["`][a-z]|\.classList\.|classes\("/;
  expect(scripts.filter((script) => spelt.test(read(script)))).toEqual([]);
});
