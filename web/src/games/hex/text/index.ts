import { catalogue } from "../../../text/catalogue";

export const hexWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
