import { useBackend } from "../backend";
import { absolute } from "../router";
import { useAnswer } from "../ui/answer";

/** A review's address as other devices reach it, or failing that as this browser does. */
export function useReviewLink(id: string): string {
  const backend = useBackend();
  return useAnswer(() => backend.reviewLink(id))?.link ?? absolute(`/g/${id}`);
}
