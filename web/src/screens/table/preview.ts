import { useEffect, useMemo } from "preact/hooks";
import type { RoomConnection } from "../../backend";
import { codeOf } from "../../backend/refused";
import { TEMPORARY } from "../../backend/retry";
import type { InRoom } from "../inRoom";
import { msLeft } from "./Clock";
import { isMyTurn } from "./commentary";

/** A preview is told once it has rested this long, or at once in the turn's last moments. */
const REST_MS = 250;
const LAST_MOMENTS_MS = 2000;
const RETRY_MS = 700;

/** Keeps a room told of the legal preview on this screen, by one command at a time. */
class PreviewTeller {
  private move: string | null = null;
  /** Only a change made here is told, so that two devices of mine do not undo each other's. */
  private isNews = false;
  private isBusy = false;
  /** Whether the last command went unanswered, so that the room may or may not have it. */
  private isUnsure = false;
  private isClosed = false;
  private isMoving = false;
  private timer = 0;

  constructor(private readonly connection: RoomConnection) {}

  readonly note = (move: string | null): void => {
    if (move === this.move) return;
    this.move = move;
    this.isNews = true;
    const left = msLeft(this.connection) - LAST_MOMENTS_MS;
    this.tellAfter(Math.max(0, Math.min(REST_MS, left)));
  };

  /** A room keeps a preview for one turn, and takes none before it. */
  turnBegan(): void {
    this.isNews ||= this.move !== null;
    this.tellAfter(0);
  }

  /** A preview that followed a move would only be refused, so it waits for the move's answer. */
  async during<T>(move: Promise<T>): Promise<T> {
    this.isMoving = true;
    try {
      return await move;
    } finally {
      this.isMoving = false;
      this.tellAfter(REST_MS);
    }
  }

  close(): void {
    this.isClosed = true;
  }

  private tellAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.tell(), ms);
  }

  private async tell(): Promise<void> {
    const view = this.connection.view.peek();
    const isWanted = view?.timer_places_preview && isMyTurn(view);
    if (!isWanted || !this.isNews || this.isBusy || this.isMoving || this.isClosed) return;
    const { move } = this;
    this.isNews = false;
    if (move === view.preview && !this.isUnsure) return;
    this.isBusy = true;
    try {
      const { moves, turn_id } = view;
      await this.connection.send({ type: "preview", move, ply: moves.length, turn_id });
      this.isUnsure = false;
    } catch (error) {
      this.isUnsure = TEMPORARY.includes(codeOf(error));
      this.isNews ||= this.isUnsure;
    }
    this.isBusy = false;
    this.tellAfter(this.isUnsure ? RETRY_MS : 0);
  }
}

/** For a room whose timer places a legal preview. */
export function useTimersPreview({ connection, view }: InRoom): PreviewTeller {
  const teller = useMemo(() => new PreviewTeller(connection), [connection]);
  const turn = view.timer_places_preview && isMyTurn(view) && view.turn_id;
  useEffect(() => void (turn !== false && teller.turnBegan()), [teller, turn]);
  useEffect(() => () => teller.close(), [teller]);
  return teller;
}
