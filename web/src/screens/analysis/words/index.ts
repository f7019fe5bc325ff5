import { catalogue } from "../../../text/catalogue";

export const analysisWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
