import { useBackend } from "../backend";
import { explain } from "../text";
import * as prose from "../ui/prose.module.css";

/** Says why the device's games are missing from a list, for as long as they are. */
export function StorageLost() {
  if (!useBackend().device.isLost.value) return null;
  return (
    <p class={prose.refused} role="alert">
      {explain("storage_lost")}
    </p>
  );
}
