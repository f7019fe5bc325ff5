import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { codeOf } from "../../backend/refused";
import { withRetries } from "../../backend/retry";
import type { Progress } from "../../backend/schema";
import { Play } from "../../board/Play";
import { Link, path } from "../../router";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import { Bar, LanguageButton, useTitle } from "../../ui/Page";
import { attempt } from "../../ui/toast";
import { complete } from "./progress";

type Standing = Pick<Progress, "state" | "board">;

/** An attempt at a lesson or a puzzle, which the backend judges after each move. */
export function useAttempt<Answer extends Standing>(judge: (moves: string[]) => Promise<Answer>) {
  const [now, setNow] = useState<{ answer?: Answer; moves: string[]; turnId: number }>({
    moves: [],
    turnId: 0,
  });
  const [error, setError] = useState<string>();
  const ending = useMemo(() => new AbortController(), []);

  async function submit(moves: string[]) {
    const answer = await withRetries(ending.signal, () => judge(moves));
    if (answer?.state === "done") complete(path.peek());
    if (answer) setNow(({ turnId }) => ({ answer, moves, turnId: turnId + 1 }));
  }

  useEffect(() => {
    submit([]).catch((cause) => setError(codeOf(cause)));
    return () => ending.abort();
  }, []);
  return { ...now, error, submit: (moves: string[]) => attempt(submit(moves)) };
}

interface Props extends Standing {
  title: string;
  idea: string;
  task: string;
  /** What to say once it is over. */
  verdict: string;
  turnId: number;
  next: string;
  onMove(move: string): Promise<unknown>;
  onRestart(): unknown;
  marks?: ComponentChildren;
  /** More to do once it is over. */
  children?: ComponentChildren;
}

export function Exercise({ state, board, title, idea, task, verdict, next, ...props }: Props) {
  const t = words().learn;
  useTitle(title);
  return (
    <main
      class={`table ${board.game}`}
      data-turn-id={props.turnId}
      data-my-turn={state === "going"}
    >
      <Bar title={title} up={["/learn", t.title]}>
        <LanguageButton />
      </Bar>
      <p class="idea">{idea}</p>
      <Play
        board={board}
        turnId={props.turnId}
        myTurn={state === "going"}
        onMove={props.onMove}
        status={task}
        close
        marks={props.marks}
        instead={
          state === "going" ? undefined : (
            <section class={`result ${state}`}>
              <p role="alert">{verdict}</p>
              <div class="actions">
                {props.children}
                <Button primary={state === "failed"} onClick={props.onRestart}>
                  {t.again}
                </Button>
                <Link to={next} class={state === "done" ? "button primary" : "button"}>
                  {t.next}
                </Link>
              </div>
            </section>
          )
        }
      />
    </main>
  );
}
