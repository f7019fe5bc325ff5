// The server as someone sees it whose connection never fails.
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { inject } from "vitest";

export const SERVER: string = inject("server");

/** For the tests of what all games share, which name none. */
export const GAME = "hex";
export const PAIR = { game: GAME, seats: ["me", "me"], options: { size: 3, undo: true } };
/** The first seat wins with these on that board. */
export const WHOLE_GAME = ["b1", "a1", "b2", "a2", "b3"];

/** Node's own `fetch` sets timers, which a test's clock would catch. */
export function exchange(method: string, path: string, headers = {}, body?: string | Buffer) {
  return new Promise<{ status?: number; body: Buffer }>((resolve, reject) => {
    const sent = request(SERVER + path, { method, headers, agent: false }, (answer) =>
      buffer(answer).then((body) => resolve({ status: answer.statusCode, body }), reject),
    );
    sent.on("error", reject).end(body);
  });
}

export class Guest {
  constructor(readonly token: string) {}

  static async register(): Promise<Guest> {
    return new Guest((await new Guest("").ask("POST", "guests", { name: "Mina" })).token);
  }

  async ask(method: string, route: string, given?: object) {
    const headers = { Authorization: `Bearer ${this.token}`, "Content-Type": "application/json" };
    const { status, body } = await exchange(
      method,
      `/api/${route}`,
      headers,
      JSON.stringify(given),
    );
    if (status !== 200) throw new Error(`${method} ${route}: ${body}`);
    return JSON.parse(String(body));
  }

  get = (route: string) => this.ask("GET", route);
  view = (code: string) => this.get(`rooms/${code}`);
  marks = (): Promise<string[]> => this.ask("PATCH", "guests/me/progress", {});

  do(code: string, type: string, fields = {}) {
    return this.ask("POST", `rooms/${code}/commands`, { type, ...fields });
  }

  async move(code: string, move: string) {
    return this.do(code, "move", { move, ply: (await this.view(code)).moves.length });
  }

  /** The code of a started game on one screen. */
  async game(plan = {}): Promise<string> {
    const { code } = await this.ask("POST", "rooms", { ...PAIR, turn_seconds: null, ...plan });
    await this.do(code, "start");
    return code;
  }
}
