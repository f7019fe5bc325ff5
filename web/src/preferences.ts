// The names and choices that a browser keeps for a person, as they travel in a backup.

import { announceChange, keysUnder, recallAny, remember } from "./storage";

type Check = (value: unknown) => boolean;

const isSwitch: Check = (value) => typeof value === "boolean";
const matches = (pattern: RegExp) => (value: unknown) =>
  typeof value === "string" && pattern.test(value);
const isWord = matches(/^[\w-]{0,64}$/);
const isName = matches(/^[^\p{Cc}\p{Cs}]{0,40}$/u);
const isNames: Check = (value) => Array.isArray(value) && value.length <= 6 && value.every(isName);
const isHues: Check = (value) =>
  Array.isArray(value) && value.length <= 6 && value.every(Number.isInteger);
/** Its fields are checked by `recallSettings`, as they are read. */
const isSetUp: Check = (value) => value instanceof Object && !Array.isArray(value);

/** No other key is written to a file or taken from one, so a token cannot be. */
const CARRIED: [keys: RegExp, check: Check][] = [
  [/^name$/, isName],
  [/^names$/, isNames],
  [/^hues$/, isHues],
  [/^(plan\.\w+|group\.(game|event))$/, isSetUp],
  [/^(sound|reactions|facing|\w+\.numbers|analysis-(engine|why))$/, isSwitch],
  [/^(language|learner|learn\.game|facing\.\d|\w+\.(swap|layout\.(tall|wide)))$/, isWord],
  [/^analysis-engine-name$/, isName],
  [/^analysed\.[\w-]+$/, isWord],
];

const checkOf = (key: string) => CARRIED.find(([keys]) => keys.test(key))?.[1];

export function allPreferences(): Record<string, unknown> {
  const kept = keysUnder("").map((key) => [key, recallAny(key)] as const);
  return Object.fromEntries(kept.filter(([key, value]) => checkOf(key)?.(value)));
}

const isBlank = (value: unknown) => [value].flat().every((part) => part === null || part === "");

/**
 * Takes those that this browser has not chosen for itself. It passes over a key that it does not
 * know, which may be a newer page's.
 */
export function addPreferences(given: object): { damaged: number; isKept: boolean } {
  let [damaged, isKept] = [0, true];
  for (const [key, value] of Object.entries(given)) {
    const isSound = checkOf(key)?.(value);
    if (isSound === false) damaged++;
    if (isSound && isBlank(recallAny(key)) && !remember(key, value)) isKept = false;
  }
  announceChange();
  return { damaged, isKept };
}
