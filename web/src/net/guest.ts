import { recall, remember, stored } from "../stored";
import { json, Refused, request } from "./http";
import type { NewGuest } from "./schema";

const MOST_TOKENS = 8;

export const myName = stored("name", "");

// A token that a server does not know is kept: one address may serve another database tomorrow.
const unknown = new Set<string>();
let issued: Promise<string> | undefined;

function tokens(): string[] {
  const kept = recall<unknown>("tokens", []);
  return Array.isArray(kept) ? kept : [];
}

function keptToken(): string | undefined {
  return tokens().find((token) => !unknown.has(token));
}

export function isGuest(): boolean {
  return issued !== undefined || keptToken() !== undefined;
}

export function token(): Promise<string> {
  issued ??= find().catch((error) => {
    issued = undefined;
    throw error;
  });
  return issued;
}

async function find(): Promise<string> {
  const kept = keptToken();
  if (kept) return kept;
  const guest = await json<NewGuest>(request("POST", "guests", { name: myName.value }));
  // Another tab may have been quicker, and both must be the same guest.
  const winner = keptToken() ?? guest.token;
  remember("tokens", [...new Set([winner, ...tokens()])].slice(0, MOST_TOKENS));
  return winner;
}

export function setAside(refused: string): void {
  if (!unknown.has(refused)) issued = undefined;
  unknown.add(refused);
}

/** A request as this browser's guest. Rejects with `Refused`. */
export async function api<T>(method: string, route: string, body?: unknown): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    const used = await token();
    try {
      return await json<T>(request(method, route, body, used));
    } catch (error) {
      const stranger = error instanceof Refused && error.code === "unknown_guest";
      if (!stranger || attempt === MOST_TOKENS) throw error;
      setAside(used);
    }
  }
}

export async function callMe(name: string): Promise<void> {
  myName.value = (await api<{ name: string }>("PUT", "guests/me", { name })).name;
}
