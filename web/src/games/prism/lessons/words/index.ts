import { catalogue } from "../../../../text/catalogue";

export const lessonWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
