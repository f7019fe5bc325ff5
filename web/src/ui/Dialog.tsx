import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../classes";
import { closeOnBack } from "../router";
import { words } from "../text";
import { Button, IconButton } from "./Button";
import * as buttons from "./Button.module.css";
import { Delay } from "./Delay";
import * as css from "./Dialog.module.css";
import { TapShield } from "./taps";
import { Toast } from "./toast";

interface Props {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The element to focus on closing. If one dialog opens another, the first one's opener. */
let opener: HTMLElement | undefined;

/** A modal dialog, open for as long as it is rendered. The browser's Back closes it. */
export function Dialog({ title, onClose, children, ...rest }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.matches("body, dialog, dialog *"))
      opener = focused;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class={classes(css.dialog, rest.class)}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class={css.sheet}>
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label={words().common.close} onClick={onClose} />
        </header>
        <Delay />
        {children}
      </div>
      <Toast />
      <TapShield />
    </dialog>
  );
}

const SLOW_DOUBLE_TAP_MS = 1000;

interface ConfirmProps extends Props {
  action: string;
  decline?: string;
  /** Whether it cannot be undone. Its button then waits, so that no slow double tap reaches it. */
  final?: boolean;
  onConfirm(): unknown;
}

/** In place of `confirm()`, which chat apps' browsers block. */
export function Confirm({
  action,
  final = false,
  decline = words().common.cancel,
  onConfirm,
  ...props
}: ConfirmProps) {
  const [waits, setWaits] = useState(final);
  useEffect(() => {
    const timer = setTimeout(() => setWaits(false), SLOW_DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  function confirmed() {
    props.onClose();
    onConfirm();
  }
  return (
    <Dialog {...props}>
      <p>{props.children}</p>
      <div class={buttons.actions}>
        <Button onClick={props.onClose}>{decline}</Button>
        <Button primary disabled={waits} onClick={confirmed}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
