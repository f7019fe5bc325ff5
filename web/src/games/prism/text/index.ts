import { catalogue } from "../../../text/catalogue";

export const prismWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
