import { type Occupant, useBackend } from "../backend";
import type { Level } from "../backend/schema";
import { words } from "../text";
import { usePolled } from "../ui/answer";
import { useHasServer } from "../ui/NeedsServer";
import { useOwnEngines } from "../ui/ownEngines";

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
 * Whether the strong levels can be run at all, and the outside engines for a game: by the server, or
 * by this device if there is none or the room `isOnDevice`. Until the server has said, the levels
 * are offered, and the engines are not known.
 */
export function useBots(
  game: string,
  isOnDevice = false,
): { hasStrongBots: boolean; engines?: string[] } {
  const backend = useBackend();
  const isServers = useHasServer() && !isOnDevice;
  const { cannotRun } = useOwnEngines(isOnDevice);
  const { answer } = usePolled(async () => backend.engine?.bots(), isServers ? POLL_MS : null);
  if (!isServers) return { hasStrongBots: !cannotRun, engines: [] };
  const offered = answer && Object.entries(answer.engines);
  const engines = offered?.flatMap(([name, games]) => (games.includes(game) ? name : []));
  return { hasStrongBots: answer?.strong_bots ?? true, engines };
}
