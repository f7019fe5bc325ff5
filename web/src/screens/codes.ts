/** Finds a room code in typed or pasted text: in a link, or as eight digits, full-width too. */
export function findCode(typed: string): string | null {
  const text = typed.normalize("NFKC");
  const linked = /\/r\/(\d{8})(?!\d)/.exec(text);
  if (linked?.[1]) return linked[1];
  const runs = text.match(/\d(?:[\s\p{Pd}−ー.]*\d)*/gu) ?? [];
  return runs.map((run) => run.replace(/\D/g, "")).find((run) => run.length === 8) ?? null;
}

export function findSeatKey(text: string): string | null {
  return /#seat=([\w-]+)/.exec(text)?.[1] ?? null;
}

export function findDeviceKey(text: string): string | null {
  return /\/device#([\w-]+)/.exec(text)?.[1] ?? null;
}

export function spaced(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}
