import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Camera } from "./camera";
import type { Point } from "./layout";

/** An answer that takes longer than this is said to be awaited. */
const SLOW_MS = 400;

/** A move to show as the preview, with why. It is shown again whenever its `source` is a new one. */
export interface Suggestion {
  move: string;
  why: string;
  source: unknown;
}

/** A board gets a position and what is allowed, and reports moves. */
export interface PlayProps<Board> {
  board: Board;
  /** Changes whenever the turn does. */
  turnId: number;
  myTurn: boolean;
  /** Resolves once the move has been taken or refused. */
  onMove(move: string): Promise<unknown>;
  /** What to say under the board while there is no preview to explain. */
  status: string;
  suggestion?: Suggestion;
  /** Whether my area is shown from close up, as a lesson wants it. */
  close?: boolean;
  /** Drawn on the board. */
  marks?: ComponentChildren;
  /** Laid over the board's frame. */
  notices?: ComponentChildren;
  /** Shown in place of the controls. */
  instead?: ComponentChildren;
}

/** Sends one move at a time, and only on the turn during which the gesture for it began. */
export function useSender(props: PlayProps<unknown>) {
  const [sending, setSending] = useState<number | null>(null);
  const [slow, setSlow] = useState(false);
  const latest = useRef({ props, sending });
  latest.current = { props, sending };

  function send(move: string) {
    const now = latest.current;
    const sameTurn = props.myTurn && now.props.myTurn && now.props.turnId === props.turnId;
    if (!sameTurn || now.sending === props.turnId) return;
    now.sending = props.turnId;
    setSending(props.turnId);
    setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    void now.props.onMove(move).finally(() => {
      clearTimeout(timer);
      setSending((id) => (id === props.turnId ? null : id));
    });
  }
  const waiting = sending === props.turnId;
  return { ready: props.myTurn && !waiting, slow: waiting && slow, send };
}

/** Whether most of the points are in sight. Panning renders again only when that changes. */
export function useSight(camera: Camera, points: Point[]): boolean {
  const look = () => 2 * points.filter((point) => camera.sees(point)).length > points.length;
  const [, refresh] = useState(0);
  const latest = useRef({ look, seen: false });
  latest.current = { look, seen: look() };
  useEffect(
    () =>
      camera.transform.subscribe(() => {
        if (latest.current.look() !== latest.current.seen) refresh((count) => count + 1);
      }),
    [camera],
  );
  return latest.current.seen;
}
