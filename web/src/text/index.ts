import { effect } from "@preact/signals";
import { stored } from "../stored";
import { en } from "./en";
import { ko } from "./ko";

type Words = typeof en;
export type GameName = "hex" | "prism";

const preferred = navigator.languages.find((tag) => /^(ko|en)\b/.test(tag)) ?? "en";

export const language = stored("language", preferred.slice(0, 2));

/** A component that calls this follows the language. */
export function words(): Words {
  return language.value === "ko" ? ko : en;
}

export function explain(code: string): string {
  const { refusals } = words();
  return refusals[code as keyof typeof refusals] ?? refusals.unknown;
}

effect(() => {
  document.documentElement.lang = words().tag;
});
