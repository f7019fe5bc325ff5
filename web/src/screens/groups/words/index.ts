import { words } from "../../../text";
import { catalogue } from "../../../text/catalogue";

const own = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});

/** With those that the home page and the table need too. Only screens that load late may import it. */
export const groupWords = () => ({ ...words().groups, ...own() });
