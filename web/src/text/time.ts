import { words } from ".";

const [HOUR, DAY] = [3600, 86_400];

/** Whole seconds as a clock writes them, and past four hours as days and hours. */
export function clockFace(seconds: number): string {
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  if (seconds > 4 * HOUR) return words().clocks.long(days, hours);
  const [minutes, rest] = [Math.floor((seconds % HOUR) / 60), seconds % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}
