import { useRef, useState } from "preact/hooks";
import type { Keys } from "./keys";
import type { PlayProps } from "./play";

/** After this long without an answer, the status line says that the move is on its way. */
const SLOW_MS = 400;

interface Sending {
  /** Null withdraws the queued move. */
  move: string | null;
  /** The turn on which it is to be played. A move for the queue has none. */
  turnId?: number;
}

function holdsUp(sending: Sending | null, { myTurn, turnId }: PlayProps<unknown>): boolean {
  if (!sending) return false;
  return sending.turnId === undefined ? !myTurn : sending.turnId === turnId;
}

export type Sender = ReturnType<typeof useSender>;

/**
 * Sends one move at a time. It is played only on the turn during which the gesture for it began,
 * and queued only if the whole gesture was out of turn.
 */
export function useSender(props: PlayProps<unknown>) {
  const [sending, setSending] = useState<Sending | null>(null);
  const [slow, setSlow] = useState(false);
  const latest = useRef({ props, sending });
  latest.current = { props, sending };

  function dispatch(next: Sending, request: () => Promise<unknown>) {
    const now = latest.current;
    if (holdsUp(now.sending, now.props)) return;
    now.sending = next;
    setSending(next);
    setSlow(false);
    const timer = setTimeout(() => latest.current.sending === next && setSlow(true), SLOW_MS);
    void request().finally(() => {
      clearTimeout(timer);
      setSending((current) => (current === next ? null : current));
    });
  }

  function queue(move: string | null) {
    const { onQueue, queued = null } = latest.current.props;
    if (props.onQueue && onQueue && move !== queued) dispatch({ move }, () => onQueue(move));
  }

  function send(move: string) {
    const { myTurn, turnId, onMove } = latest.current.props;
    if (!props.myTurn) queue(move);
    else if (myTurn && turnId === props.turnId) dispatch({ move, turnId }, () => onMove(move));
  }

  const waiting = holdsUp(sending, props);
  const withdraw = () => queue(null);
  const keys: Keys = { Delete: withdraw, Backspace: withdraw };
  return {
    ...{ waiting, send, withdraw, keys },
    /** Whether a move can be played or queued now. */
    ready: (props.myTurn || props.onQueue !== undefined) && !waiting,
    slow: waiting && slow,
    sent: (waiting && sending?.move) || undefined,
  };
}
