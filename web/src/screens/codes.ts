/** Finds a room's or a group's code in typed or pasted text: in a link, or as eight digits, full-width too. */
export function findCode(typed: string): string | null {
  const text = typed.normalize("NFKC");
  const linked = /\/(?:r|group)\/(\d{8})(?!\d)/.exec(text);
  if (linked?.[1]) return linked[1];
  const runs = text.match(/\d(?:[\s\p{Pd}−ー.]*\d)*/gu) ?? [];
  return runs.map((run) => run.replace(/\D/g, "")).find((run) => run.length === 8) ?? null;
}

/** The code in a part of an address, where chat apps may have put encoded spaces. */
export function codeInAddress(part: string): string | null {
  return findCode(part.replace(/%[0-9a-f]{2}/gi, " "));
}

export function findDeviceKey(text: string): string | null {
  return /\/device#([\w-]+)/.exec(text)?.[1] ?? null;
}

export function spaced(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}
