import { recall, remember } from "../storage";

/** Every language, with the few words that must be there even if its files do not load. */
export const LANGUAGES = {
  en: {
    name: "English",
    notLoaded: "The page has not loaded. Check your connection.",
    retry: "Try again",
  },
  ko: {
    name: "한국어",
    notLoaded: "페이지를 불러오지 못했어요. 네트워크 연결을 확인해 주세요.",
    retry: "다시 시도",
  },
};

export type Language = keyof typeof LANGUAGES;

function isLanguage(tag: string): tag is Language {
  return Object.hasOwn(LANGUAGES, tag);
}

/** The one last chosen in this browser, or else the first of the browser's own that we have. */
export function firstLanguage(): Language {
  const preferred = navigator.languages.map((tag) => tag.replace(/-.*/, ""));
  return [recall("language", ""), ...preferred].find(isLanguage) ?? "en";
}

export function rememberLanguage(language: Language): void {
  remember("language", language);
}

export function languageAfter(language: Language): Language {
  const all = Object.keys(LANGUAGES).filter(isLanguage);
  return all[(all.indexOf(language) + 1) % all.length] ?? language;
}
