import { stored } from "../stored";

export const soundOn = stored<boolean>("sound", true);

/** A tone that dies away. Times are in seconds, and its pitch glides to `to` if that is given. */
interface Note {
  hz: number;
  to?: number;
  at?: number;
  lasts: number;
  gain: number;
  wave?: OscillatorType;
}

function tune(pitches: number[], step: number, lasts: number): Note[] {
  return pitches.map((hz, n) => ({ hz, at: step * n, lasts, gain: 0.14, wave: "triangle" }));
}

const SOUNDS = {
  choose: [{ hz: 880, to: 1175, lasts: 0.08, gain: 0.1 }],
  turn: [{ hz: 1500, to: 900, lasts: 0.04, gain: 0.09, wave: "triangle" }],
  place: [
    { hz: 330, to: 110, lasts: 0.12, gain: 0.4 },
    { hz: 1900, to: 1300, lasts: 0.035, gain: 0.12, wave: "triangle" },
  ],
  refuse: [
    { hz: 247, lasts: 0.1, gain: 0.2, wave: "triangle" },
    { hz: 185, at: 0.09, lasts: 0.16, gain: 0.2, wave: "triangle" },
  ],
  tick: [{ hz: 1320, lasts: 0.05, gain: 0.12 }],
  myTurn: tune([660, 880], 0.12, 0.4).map((note) => ({ ...note, at: (note.at ?? 0) + 0.12 })),
  reaction: [{ hz: 520, to: 1040, lasts: 0.12, gain: 0.1 }],
  win: [...tune([523, 659, 784, 1047], 0.11, 0.5), { hz: 1319, at: 0.44, lasts: 0.6, gain: 0.1 }],
  end: tune([587, 494, 392], 0.16, 0.5),
} satisfies Record<string, Note[]>;

let audio: AudioContext | undefined;

/** Browsers allow sound only once the page has been touched. */
function unlock(): void {
  if (!soundOn.peek() || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

for (const type of ["click", "touchend", "keydown"])
  addEventListener(type, unlock, { capture: true });

function strike(context: AudioContext, { hz, to, at = 0, lasts, gain, wave }: Note): void {
  const [tone, volume] = [context.createOscillator(), context.createGain()];
  const [start, end] = [context.currentTime + at, context.currentTime + at + lasts];
  tone.type = wave ?? "sine";
  tone.frequency.setValueAtTime(hz, start);
  if (to) tone.frequency.exponentialRampToValueAtTime(to, end);
  // A tone that began at full volume would click.
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(gain, start + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

export function sound(name: keyof typeof SOUNDS): void {
  const context = audio;
  if (!context || !soundOn.peek()) return;
  const play = () => {
    // While it is suspended, notes would wait and then all sound at once.
    if (context.state !== "running") return;
    for (const note of SOUNDS[name]) strike(context, note);
  };
  // What a tap changes is drawn first. A hidden page draws nothing.
  if (document.hidden) play();
  else requestAnimationFrame(() => setTimeout(play));
}

export function setSound(on: boolean): void {
  soundOn.value = on;
  unlock();
  sound("choose");
}
