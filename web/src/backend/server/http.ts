import { Refused } from "../refused";
import type { Refusal } from "../schema";

export const TIMEOUT_MS = 8000;

/** A route is under `/api`, unless it begins with a slash. */
export function addressOf(route: string): string {
  return route.startsWith("/") ? route : `/api/${route}`;
}

export function withQuery(route: string, values: Record<string, unknown>) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${route}?${query}` : route;
}

export async function request(
  method: string,
  route: string,
  body?: unknown,
  token?: string,
): Promise<Response> {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const isFile = body instanceof Blob;
  if (body !== undefined && !isFile) headers.set("Content-Type", "application/json");
  const response = await fetch(addressOf(route), {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreachable);
  if (response.ok) return response;
  // An error that is not JSON comes from a proxy whose server is down.
  const refusal: Refusal = await response.json().catch(unreachable);
  throw new Refused(refusal.error, refusal);
}

export async function json<T>(response: Promise<Response>): Promise<T> {
  return (await response).json().catch(unreachable);
}

export async function text(response: Promise<Response>): Promise<string> {
  return (await response).text().catch(unreachable);
}

export async function blob(response: Promise<Response>): Promise<Blob> {
  return (await response).blob().catch(unreachable);
}

function unreachable(): never {
  throw new Refused("offline");
}
