import { useRef, useState } from "preact/hooks";
import type { PlayProps } from "./play";

/** After this long without an answer, the status line says that the move is on its way. */
const SLOW_MS = 400;

/** Sends one move at a time, and only on the turn during which the gesture for it began. */
export function useSender(props: PlayProps<unknown>) {
  const [sending, setSending] = useState<number | null>(null);
  const [slow, setSlow] = useState(false);
  const lastMove = useRef("");
  const latest = useRef({ props, sending });
  latest.current = { props, sending };

  function send(move: string) {
    const now = latest.current;
    const sameTurn = props.myTurn && now.props.myTurn && now.props.turnId === props.turnId;
    if (!sameTurn || now.sending === props.turnId) return;
    now.sending = props.turnId;
    lastMove.current = move;
    setSending(props.turnId);
    setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    void now.props.onMove(move).finally(() => {
      clearTimeout(timer);
      setSending((id) => (id === props.turnId ? null : id));
    });
  }
  const waiting = sending === props.turnId;
  const sent = waiting ? lastMove.current : undefined;
  return { ready: props.myTurn && !waiting, slow: waiting && slow, sent, send };
}
