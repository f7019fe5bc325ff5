import { effect } from "@preact/signals";
import { stored } from "../stored";
import en from "./en";
import ko from "./ko";

const preferred = navigator.languages.find((tag) => /^(ko|en)\b/.test(tag)) ?? "en";

export const language = stored("language", preferred.slice(0, 2));

/** What each catalogue says of a refusal, by its code. */
interface Explanations {
  refusals?: Record<string, string>;
}

const catalogues: (() => Explanations)[] = [];

/** Gives the function that reads a set of words. A component that calls it follows the language. */
export function catalogue<Words extends object>(all: { en: Words; ko: Words }): () => Words {
  const read = () => (language.value === "ko" ? all.ko : all.en);
  catalogues.push(read);
  return read;
}

export const words = catalogue<typeof en>({ en, ko });

export function explain(code: string): string {
  const found = catalogues.map((read) => read().refusals?.[code]).find(Boolean);
  return found ?? words().refusals.unknown;
}

effect(() => {
  document.documentElement.lang = words().tag;
});
