import { catalogue } from "../../../../text/catalogue";

export const coachWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
