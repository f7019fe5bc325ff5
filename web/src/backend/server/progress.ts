import { recall, remember } from "../../storage";
import { codeOf } from "../refused";
import { knownToken, withToken } from "./guest";
import { json, request } from "./http";

/** So many of the longest marks, added and taken away, fit in a request's 16 kB. */
const AT_ONCE = 70;

/** Sends only the marks that the server has not had, so that it can have taken some away. */
export function mergeProgress(marks: string[], remove: string[]): Promise<string[] | undefined> {
  return withToken(knownToken, async (token) => {
    if (!token) return undefined;
    const last = recall("merged", { token, marks: [] as string[] });
    const had = new Set(last.token === token ? last.marks : []);
    const [adding, removing] = [marks.filter((mark) => !had.has(mark)), [...remove]];
    // A removal may arrive with no answer. If that mark is then earned again, it must be sent.
    for (const mark of remove) had.delete(mark);
    if (remove.length) remember("merged", { token, marks: [...had] });
    const send = (add: string[], remove: string[]) =>
      json<string[]>(request("PATCH", "guests/me/progress", { add, remove }, token));
    let all: string[];
    do {
      const add = adding.splice(0, AT_ONCE);
      // What replaces a mark has to arrive before that mark goes, unless the server is full.
      const going = adding.length ? [] : removing.splice(0, AT_ONCE);
      all = await send(add, going).catch((error) => {
        if (codeOf(error) !== "too_large" || !removing.length) throw error;
        adding.unshift(...add);
        return send([], going.length ? going : removing.splice(0, AT_ONCE));
      });
    } while (adding.length + removing.length);
    remember("merged", { token, marks: all });
    return all;
  });
}
