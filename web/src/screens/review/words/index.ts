import { catalogue } from "../../../text/catalogue";

export const reviewWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
