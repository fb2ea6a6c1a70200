// Synthesised sounds, and a buzz where the phone has one.

import { memory } from "./app.js";

/** Each note is its semitones above A4, its start and length in seconds, and its loudness. */
const TUNES = {
  move: [[-17, 0, 0.07, 0.3]],
  refused: [
    [-21, 0, 0.09, 0.3],
    [-23, 0.07, 0.12, 0.3],
  ],
  turn: [10, 15].map((pitch, at) => [pitch, 0.09 * at, 0.3, 0.14]),
  won: [3, 7, 10, 15, 19].map((pitch, at) => [pitch, 0.09 * at, 0.5, 0.14]),
  over: [7, 3, 0].map((pitch, at) => [pitch, 0.16 * at, 0.5, 0.12]),
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a touch or a key.
for (const kind of ["click", "keydown"]) {
  addEventListener(kind, () => (audio ??= new AudioContext()).resume());
}

export const isMuted = () => memory.get("muted") === "yes";
export const toggleSound = () => memory.set("muted", isMuted() ? "no" : "yes");

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (!audio) return;
  if (name === "turn") navigator.vibrate?.(70);
  for (const [pitch, start, seconds, loudness] of isMuted() ? [] : TUNES[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, {
      type: "triangle",
      frequency: 440 * 2 ** (pitch / 12),
    });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
