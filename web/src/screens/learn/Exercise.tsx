import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { GameUi } from "../../games/game";
import { Link } from "../../router";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import { useChanged } from "../../ui/change";
import { Delay } from "../../ui/Delay";
import { LanguageButton } from "../../ui/LanguageButton";
import { Bar, useTitle } from "../../ui/Page";
import { sound } from "../../ui/sound";
import { Unasked } from "../../ui/taps";
import { wayBackFromTask } from "../groups/following";
import { useFocusKept } from "../table/focus";
import type { Outcome } from "./attempt";

interface Props extends Outcome {
  game: GameUi;
  title: string;
  idea: string;
  task: string;
  /** The text shown when the attempt has ended. */
  verdict: string;
  turnId: number;
  next: string;
  onMove(move: string): Promise<unknown>;
  onRestart(): unknown;
  marks?: ComponentChildren;
  /** Extra buttons shown when the attempt has ended. */
  children?: ComponentChildren;
}

export function Exercise({
  game,
  state,
  board,
  title,
  idea,
  task,
  verdict,
  next,
  ...props
}: Props) {
  const t = words().learn;
  useTitle(title);
  useChanged(state, () => state !== "going" && sound(state === "done" ? "win" : "refuse"));
  const table = useRef<HTMLElement>(null);
  useFocusKept(table);
  return (
    <main
      ref={table}
      class={`table ${game.name}`}
      data-turn-id={props.turnId}
      data-my-turn={state === "going"}
    >
      <Bar title={title} up={wayBackFromTask() ?? ["/learn", t.title]}>
        <LanguageButton compact />
      </Bar>
      <p class="idea">{idea}</p>
      <game.table.Play
        board={board}
        turnId={props.turnId}
        myTurn={state === "going"}
        onMove={props.onMove}
        status={task}
        isLesson
        overview={state !== "going" && "ending"}
        marks={props.marks}
        notices={
          <div class="notices">
            <Delay />
          </div>
        }
        inPlaceOfControls={
          state === "going" ? undefined : (
            <section class={`result ${state}`}>
              <p role="alert">{verdict}</p>
              <Unasked class="actions">
                {props.children}
                <Button primary={state === "failed"} onClick={props.onRestart}>
                  {t.again}
                </Button>
                <Link to={next} class={state === "done" ? "button primary" : "button"}>
                  {t.next}
                </Link>
              </Unasked>
            </section>
          )
        }
      />
    </main>
  );
}
