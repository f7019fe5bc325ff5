import { type Occupant, useBackend } from "../backend";
import type { Level } from "../backend/schema";
import { words } from "../text";
import { usePolled } from "../ui/answer";
import { useHasServer } from "../ui/NeedsServer";

const POLL_MS = 600_000;

export function isStrong(level: Level | null): boolean {
  return level === "skilled" || level === "hard" || level === "expert" || level === "master";
}

/** The name of the outside engine that it asks for, or "". */
export function engineOf(occupant: Occupant): string {
  const name = occupant.slice("bot:".length);
  return occupant.startsWith("bot:") && !Object.hasOwn(words().levels, name) ? name : "";
}

/** An outside engine has the level that plays when it fails. */
export function levelOf(occupant: Occupant): Level | null {
  if (!occupant.startsWith("bot:")) return null;
  return engineOf(occupant) ? "master" : (occupant.slice("bot:".length) as Level);
}

/**
 * Whether the backend can run the strong levels at all, and its outside engines for a game. Until
 * it has said, the levels are offered, and the engines are not known.
 */
export function useBots(game: string): { hasStrongBots: boolean; engines?: string[] } {
  const backend = useBackend();
  const hasServer = useHasServer();
  const { answer } = usePolled(async () => backend.engine?.bots(), hasServer ? POLL_MS : null);
  if (!hasServer) return { hasStrongBots: false, engines: [] };
  const offered = answer && Object.entries(answer.engines);
  const engines = offered?.flatMap(([name, games]) => (games.includes(game) ? name : []));
  return { hasStrongBots: answer?.strong_bots ?? true, engines };
}
