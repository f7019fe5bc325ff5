import { signal } from "@preact/signals";
import { Refused } from "../backend/refused";
import { explain } from "../text";
import { sound } from "./sound";
import * as css from "./toast.module.css";

const SHOWN_MS = 4000;
const shown = signal("");
let timer = 0;

export function toast(text: string): void {
  clearTimeout(timer);
  shown.value = text;
  timer = setTimeout(() => {
    shown.value = "";
  }, SHOWN_MS);
}

/** Resolves to whether the work succeeded. A refusal is explained in a toast. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // Work is only stopped once nobody wants it.
    if (error.code === "stopped") return false;
    toast(explain(error.code));
    sound("refuse");
    return false;
  }
}

export function Toast() {
  return (
    <div class={css.toast} role="alert">
      {shown.value && <p>{shown.value}</p>}
    </div>
  );
}
