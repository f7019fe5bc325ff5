import { catalogue } from "../../../text/catalogue";

export const ratingWords = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});
