import { useBackend } from "../backend";
import { absolute } from "../router";
import { useAnswer } from "../ui/answer";
import { useHasServer } from "../ui/NeedsServer";

/** A review's address as other devices reach it, or failing that as this browser does. */
export function useReviewLink(id: string): string | undefined {
  const backend = useBackend();
  const hasServer = useHasServer();
  const known = useAnswer(
    async () => (hasServer ? backend.links?.review(id) : undefined),
    hasServer,
  );
  // Until then there is none, since the server may know the game by another id.
  return known && (known.link ?? absolute(`/g/${id}`));
}
