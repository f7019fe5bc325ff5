import { isSite } from "../place";
import { catalogue, findRefusal } from "./catalogue";

/** The words that belong to no one game. */
export const words = catalogue<typeof import("./en").default>({
  en: () => import("./en"),
  ko: () => import("./ko"),
});

export function explain(code: string): string {
  const { already_answered, unknown } = words().refusals;
  const onSite: Record<string, string> = isSite ? words().site.refusals : {};
  return (
    onSite[code] ?? findRefusal(code) ?? (/^no_\w+_asked$/.test(code) ? already_answered : unknown)
  );
}
