import type { Exported } from ".";
import type { ExportedFile } from "./schema";

/** With an address in this page's memory, from which a link can download it. */
export function downloadable({ text, name, media_type: type }: ExportedFile): Exported {
  return { text, name, address: URL.createObjectURL(new Blob([text], { type })) };
}
