import { catalogue } from "../../../../text/catalogue";

export const openingWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
