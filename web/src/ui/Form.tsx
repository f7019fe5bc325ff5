import type { ComponentChildren } from "preact";

interface FormProps {
  class?: string;
  /** Gets the text of a field by its name, and the value of the button that was pressed. */
  onSubmit(read: (name: string) => string, pressed: string): unknown;
  onInput?(event: Event): void;
  onFocusOut?(): void;
  children: ComponentChildren;
}

/** Ignores a submit while one is under way: a Korean keyboard can send Enter twice. */
export function Form({ onSubmit, ...rest }: FormProps) {
  async function submitted(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = event.currentTarget;
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const fields = new FormData(form);
    try {
      const read = (name: string) => String(fields.get(name) ?? "").trim();
      await onSubmit(read, event.submitter?.getAttribute("value") ?? "");
    } finally {
      form.removeAttribute("aria-busy");
    }
  }
  return <form onSubmit={submitted} {...rest} />;
}
