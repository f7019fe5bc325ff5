import { useRef } from "preact/hooks";
import { words } from "../text";
import { Button } from "./Button";
import * as css from "./Copyable.module.css";
import { toast } from "./toast";

/** Text with a Copy button. It tries `execCommand` first, as plain http has no clipboard API. */
export function Copyable({
  label,
  text,
  rows = 1,
}: {
  label: string;
  text: string;
  rows?: number;
}) {
  const t = words().common;
  const field = useRef<HTMLTextAreaElement>(null);

  async function copy() {
    field.current?.select();
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      ));
    toast(copied ? t.copied : t.copyByHand);
  }

  return (
    <div class={css.copyable}>
      <textarea
        ref={field}
        readOnly
        rows={rows}
        wrap={rows > 1 ? "soft" : "off"}
        aria-label={label}
        value={text}
      />
      <Button onClick={copy}>{t.copy}</Button>
    </div>
  );
}
