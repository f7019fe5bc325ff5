import { useBackend } from "../backend";
import type { Level } from "../backend/schema";
import { usePolled } from "../ui/answer";
import { useHasServer } from "../ui/NeedsServer";

const POLL_MS = 600_000;

export function isStrong(level: Level | null): boolean {
  return level === "skilled" || level === "hard" || level === "expert" || level === "master";
}

/** Whether the backend can run the strong levels at all. Until it has said, they are offered. */
export function useHasStrongBots(): boolean {
  const backend = useBackend();
  const hasServer = useHasServer();
  const { answer } = usePolled(() => backend.bots(), hasServer ? POLL_MS : null);
  return hasServer && (answer?.strong_bots ?? true);
}
