import { recall, remember } from "../../storage";
import { knownToken, withToken } from "./guest";
import { json, request } from "./http";

/** Sends only the marks that the server has not had, so that it can have taken some away. */
export function mergeProgress(marks: string[], remove: string[]): Promise<string[] | undefined> {
  return withToken(knownToken, async (token) => {
    if (!token) return undefined;
    const last = recall("merged", { token, marks: [] as string[] });
    const add = marks.filter((mark) => last.token !== token || !last.marks.includes(mark));
    const all = await json<string[]>(
      request("PATCH", "guests/me/progress", { add, remove }, token),
    );
    remember("merged", { token, marks: all });
    return all;
  });
}
