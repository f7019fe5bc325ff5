import { signal } from "@preact/signals";
import { firstLanguage, type Language } from "./languages";

/** The language on the screen. */
export const language = signal(firstLanguage());
/** The language last asked for. It is ahead of `language` while its words load. */
export const wantedLanguage = signal(language.peek());

interface Catalogue {
  load(language: Language): Promise<void>;
  peek(): { refusals?: Record<string, string> } | undefined;
}

const catalogues: Catalogue[] = [];

/**
 * Registers a set of words that has a file in each language, and gives the function that reads
 * it. A component that calls that function follows the language. One that a lazy screen registers is
 * loaded with that screen.
 */
export function catalogue<Words extends object>(
  files: Record<Language, () => Promise<{ default: Words }>>,
): () => Words {
  const loaded = new Map<Language, Words>();
  async function load(wanted: Language) {
    loaded.set(wanted, (await files[wanted]()).default);
  }
  function read() {
    const words = loaded.get(language.value);
    if (!words) throw new Error("words were read before they had loaded");
    return words;
  }
  catalogues.push({ load, peek: () => loaded.get(language.value) });
  return read;
}

export const loadWords = (wanted: Language) =>
  Promise.all(catalogues.map(({ load }) => load(wanted)));

/** Loads every catalogue in a language, and shows it unless another has been asked for since. */
export async function showLanguage(wanted: Language): Promise<void> {
  wantedLanguage.value = wanted;
  await loadWords(wanted);
  if (wantedLanguage.peek() !== wanted) return;
  language.value = wanted;
  document.documentElement.lang = wanted;
}

/** What any catalogue says of a refusal's code. */
export function findRefusal(code: string): string | undefined {
  return catalogues.map(({ peek }) => peek()?.refusals?.[code]).find(Boolean);
}
