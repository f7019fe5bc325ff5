import { useEffect } from "preact/hooks";
import { stored } from "../../stored";

export const soundOn = stored<boolean>("sound", true);

let audio: AudioContext | undefined;

/** Browsers allow sound and vibration only once the page has been touched. */
function unlock(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

function chime(context: AudioContext): void {
  [660, 880].forEach((pitch, index) => {
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    const start = context.currentTime + 0.12 * index;
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}

/** Chimes and vibrates whenever `turn` changes to a turn's id. False means stay silent. */
export function useTurnAlert(turn: number | false): void {
  useEffect(() => {
    const ending = new AbortController();
    for (const type of ["click", "touchend", "keydown"])
      addEventListener(type, unlock, { capture: true, signal: ending.signal });
    if (navigator.userActivation?.hasBeenActive) unlock();
    return () => ending.abort();
  }, []);
  useEffect(() => {
    if (turn === false || !audio) return;
    if (soundOn.peek()) chime(audio);
    navigator.vibrate?.(120);
  }, [turn]);
}
