import { catalogue } from "../../../text";
import en from "./en";
import ko from "./ko";

export const prismWords = catalogue<typeof en>({ en, ko });
