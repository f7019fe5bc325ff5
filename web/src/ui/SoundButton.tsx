import { words } from "../text";
import { IconButton } from "./Button";
import { setSound, soundOn } from "./sound";

export function SoundButton() {
  const on = soundOn.value;
  return (
    <IconButton
      icon={on ? "sound" : "mute"}
      label={words().table.sound}
      pressed={on}
      onClick={() => setSound(!on)}
    />
  );
}
