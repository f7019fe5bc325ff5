// The page's side of `hexhall.calls`. Nothing here changes when a call is added.
import type { Calls } from "./schema";

/** Makes one call of a table by its name. */
export type Caller<Table extends Record<keyof Table, { given: object; answer: unknown }>> = <
  Name extends keyof Table & string,
>(
  name: Name,
  given: Table[Name]["given"],
  /** Once it aborts, a device stops thinking about this call. */
  wanted?: AbortSignal,
) => Promise<Table[Name]["answer"]>;

interface Route {
  method: string;
  /** With `{name}` for each argument that goes in it. */
  path: string;
  /** The argument that is the whole body, if one is. */
  body: string | null;
  needs_token: boolean;
  needs_server: boolean;
}

/** Filled in by build.mjs. It is JSON, since esbuild would give an object a chunk of its own. */
declare const ROUTES: string;

export const routes: Record<keyof Calls, Route> = JSON.parse(ROUTES);
