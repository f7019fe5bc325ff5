import { useBackend } from "../../backend";
import type { Syllabus } from "../../backend/schema";
import { useAnswer } from "../../ui/answer";

export function useSyllabus(): Syllabus | undefined {
  const backend = useBackend();
  return useAnswer(() => backend.syllabus(), backend.server.value);
}
