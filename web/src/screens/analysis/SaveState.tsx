import { TOO_LARGE } from "../../backend/drafts";
import { classes } from "../../classes";
import { isSite } from "../../place";
import { explain } from "../../text";
import { Button } from "../../ui/Button";
import * as prose from "../../ui/prose.module.css";
import type { Document, SaveState as State } from "./Document";
import * as css from "./SaveState.module.css";
import { analysisWords } from "./words";

/** In words, and whether it is a refusal that waiting will not lift. */
export function describeState(state: State): [text: string, isRefused: boolean] {
  const t = analysisWords();
  const known = (t.states as Record<string, string>)[isSite && state === "here" ? "saved" : state];
  if (known) return [known, false];
  return [t.notSaved(TOO_LARGE.includes(state) ? t.tooLarge : explain(state)), true];
}

export function SaveState({ doc }: { doc: Document }) {
  const state = doc.state.value;
  if (state === "theirs")
    return <Button onClick={() => doc.change(doc.tree.value.data)}>{analysisWords().copy}</Button>;
  if (state === "untouched") return null;
  const [text, isRefused] = describeState(state);
  return (
    <small
      class={classes(css.saveState, isRefused && prose.refused)}
      data-refused={isRefused || undefined}
      data-state={state}
    >
      {text}
    </small>
  );
}
