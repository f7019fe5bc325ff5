import { catalogue } from "../../../../text/catalogue";

export const labWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
