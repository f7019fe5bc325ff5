import { recall, remember } from "../../storage";
import { Refused } from "../refused";
import type { NewGuest } from "../schema";
import { json, request } from "./http";

const MAX_TOKENS = 8;

let currentName = recall("name", "");

// Tokens that the server has refused are skipped, but stay in storage: the same address may
// serve their database again later.
const unknown = new Set<string>();
let issued: Promise<string> | undefined;

function tokens(): string[] {
  const kept = recall<unknown>("tokens", []);
  return Array.isArray(kept) ? kept : [];
}

function keptToken(): string | undefined {
  return tokens().find((token) => !unknown.has(token));
}

export function hasToken(): boolean {
  return issued !== undefined || keptToken() !== undefined;
}

export function token(): Promise<string> {
  issued ??= findOrIssue().catch((error) => {
    issued = undefined;
    throw error;
  });
  return issued;
}

async function findOrIssue(): Promise<string> {
  const kept = keptToken();
  if (kept) return kept;
  const guest = await json<NewGuest>(request("POST", "guests", { name: currentName }));
  // If another tab has stored a token meanwhile, use that one, so that both are the same guest.
  const winner = keptToken() ?? guest.token;
  remember("tokens", [...new Set([winner, ...tokens()])].slice(0, MAX_TOKENS));
  return winner;
}

export function markUnknown(refused: string): void {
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
      if (!stranger || attempt === MAX_TOKENS) throw error;
      markUnknown(used);
    }
  }
}

export function myName(): string {
  return currentName;
}

export async function setMyName(name: string): Promise<void> {
  currentName = (await api<{ name: string }>("PUT", "guests/me", { name })).name;
  remember("name", currentName);
}
