import type { Camera } from "../../board/camera";
import { ButtonPointer } from "../../board/Pointer";
import { words } from "../../text";
import { IconButton } from "../../ui/Button";
import * as css from "./PrismPlay.module.css";
import { prismWords } from "./text";

interface Props {
  camera: Camera;
  /** Left out where there is no area to go to. */
  onArea?: () => void;
  /** Whether the board needs no zoom. It then has a button only once someone has zoomed anyway. */
  isSmall: boolean;
  /** Whether the guide's hand points the way back to the whole board. */
  isPointedAt: boolean;
}

/** A short screen has room for only one of these, and shows the one that would change the view. */
export function Views({ camera, onArea, isSmall, isPointedAt }: Props) {
  const whole = (
    <IconButton icon="whole" label={words().play.whole} onClick={() => camera.show("whole")}>
      {isPointedAt && <ButtonPointer />}
    </IconButton>
  );
  if (isSmall) return camera.showsWhole.value ? null : whole;
  return (
    <div class={camera.showsWhole.value ? css.fromAfar : css.closeUp}>
      {whole}
      {onArea && <IconButton icon="area" label={prismWords().myArea} onClick={onArea} />}
    </div>
  );
}
