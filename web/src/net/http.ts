import type { Refusal } from "./schema";

const PATIENCE_MS = 8000;

/** The server's refusal, or `offline` if it gave no answer. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    readonly details?: Refusal,
  ) {
    super(details?.message);
  }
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
  const response = await fetch(`/api/${route}`, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(unreachable);
  if (response.ok) return response;
  // A proxy answers for a server that is down, and not in JSON.
  const refusal: Refusal = await response.json().catch(unreachable);
  throw new Refused(refusal.error, refusal);
}

export async function json<T>(response: Promise<Response>): Promise<T> {
  return (await response).json().catch(unreachable);
}

function unreachable(): never {
  throw new Refused("offline");
}
