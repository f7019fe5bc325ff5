import { catalogue } from "../../../text";
import en from "./en";
import ko from "./ko";

export const hexWords = catalogue<typeof en>({ en, ko });
