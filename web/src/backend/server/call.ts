import { type Caller, routes } from "../calls";
import type { Calls } from "../schema";
import { api } from "./guest";
import { json, request, withQuery } from "./http";

/** Whoever learns becomes a guest, so that the server keeps their progress. */
const LEARNING = "/api/learn";

/** Puts each argument where the call's route takes it: in the path, the query or the body. */
export const call: Caller<Calls> = (name, given) => {
  const { method, path, body, needs_token } = routes[name];
  const rest: Record<string, unknown> = { ...given };
  function take(key: string) {
    const value = rest[key];
    delete rest[key];
    return value;
  }
  const filled = path.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(String(take(key))));
  const sent = body ? take(body) : method === "POST" ? rest : undefined;
  const route = sent === rest ? filled : withQuery(filled, rest);
  return needs_token || path.startsWith(LEARNING)
    ? api(method, route, sent)
    : json(request(method, route, sent));
};
