import { catalogue } from "../../../text/catalogue";

export const learnerWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
