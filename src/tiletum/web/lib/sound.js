// The table's sounds, synthesised. Nothing sounds, and no audio is even set up, before the first gesture.

import { settings } from "./settings.js";

/** @typedef {{ at?: number, hz: number, to?: number, lasts: number, level: number, wave?: OscillatorType | "noise" }} Voice */

/** @type {(at: number, hz: number, level?: number) => Voice[]} wood on wood */
const knock = (at, hz, level = 0.3) => [
  { at, hz, to: hz * 0.6, lasts: 0.09, level },
  { at, hz: hz * 6, lasts: 0.03, level, wave: "noise" },
];

/** @type {(at: number, hz: number, lasts: number, level: number) => Voice[]} its overtones are out of tune, as metal's are */
const metal = (at, hz, lasts, level) =>
  [1, 2.01, 2.76].map((ratio, n) => ({ at, hz: hz * ratio, lasts: lasts / (n + 1), level: level / (n + 1) }));

/** @type {(notes: number[], step: number, wave: OscillatorType, level: number) => Voice[]} in semitones above middle C */
const tune = (notes, step, wave, level) =>
  notes.map((note, n) => ({
    at: n * step,
    hz: 261.6 * 2 ** (note / 12),
    lasts: step * (n === notes.length - 1 ? 6 : 2.2),
    level,
    wave,
  }));

/** @type {Record<string, Voice[]>} */
export const SOUNDS = {
  die: [...knock(0, 520), ...knock(0.07, 610, 0.18), ...knock(0.12, 560, 0.1)],
  roll: [0, 0.05, 0.08, 0.14, 0.19, 0.27, 0.33, 0.43].flatMap((at, n) =>
    knock(at, 450 + n * 97 % 260, 0.24 - at / 3)
  ),
  coins: [0, 0.06, 0.15].flatMap((at, n) => metal(at, 2350 + n * 210, 0.2, 0.07)),
  tile: [{ hz: 2200, to: 900, lasts: 0.12, level: 0.2, wave: "noise" }, ...knock(0.1, 300, 0.16)],
  cart: [
    { hz: 160, lasts: 0.55, level: 0.5, wave: "noise" },
    ...[0, 0.1, 0.24, 0.34].flatMap((at, n) => knock(at, n % 2 ? 290 : 370, 0.14)),
  ],
  steps: [0, 0.16, 0.32].flatMap((at) => knock(at, 150, 0.2)),
  hammer: [0, 0.17, 0.34].flatMap((at) => [...knock(at, 210), ...metal(at, 1250, 0.06, 0.04)]),
  bell: [...metal(0, 392, 1.4, 0.17), { hz: 196, lasts: 1.4, level: 0.08 }],
  chime: [...metal(0, 784, 0.9, 0.13), ...metal(0.16, 1175, 0.9, 0.13)],
  points: tune([12, 19], 0.08, "triangle", 0.13),
  fanfare: [
    ...tune([7, 12, 16, 19, 16, 19, 24], 0.09, "triangle", 0.17),
    ...tune([0, 4, 7], 0.18, "sawtooth", 0.03),
  ],
  fair: [
    ...tune([14, 16, 18, 21, 18, 16, 14], 0.11, "triangle", 0.13),
    ...[0, 0.33, 0.66].flatMap((at) => [...knock(at, 110, 0.2), ...metal(at, 4200, 0.12, 0.02)]),
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {string} name one of SOUNDS
 * @param {{ delay?: number, volume?: number }} [options] in seconds; from 0 to 1
 */
export function sound(name, { delay = 0, volume = settings.volume } = {}) {
  // A sound kept until the browser allows it would only confuse.
  if (audio?.state === "running" && volume > 0) schedule(audio, name, audio.currentTime + delay, volume);
}

/**
 * @param {BaseAudioContext} context
 * @param {string} name
 * @param {number} start
 * @param {number} volume
 */
export function schedule(context, name, start, volume) {
  for (const { at = 0, hz, to = hz, lasts, level, wave = "sine" } of SOUNDS[name]) {
    const [from, until] = [start + at, start + at + lasts];
    const source = wave === "noise" ? noise(context, lasts) : new OscillatorNode(context, { type: wave });
    const pitched = source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context, { type: "bandpass" }));
    const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (pitched);
    frequency.setValueAtTime(hz, from).exponentialRampToValueAtTime(to, until);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(level * volume, from + 0.004)
      .exponentialRampToValueAtTime(0.0001, until);
    pitched.connect(envelope).connect(context.destination);
    source.start(from);
    source.stop(until);
  }
}

/**
 * @param {BaseAudioContext} context
 * @param {number} seconds
 */
function noise(context, seconds) {
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  buffer.copyToChannel(new Float32Array(buffer.length).map(() => Math.random() * 2 - 1), 0);
  return new AudioBufferSourceNode(context, { buffer });
}

/** Call it in a gesture: Safari starts its audio nowhere else, and stops it when the page is left. */
export async function wakeSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(() => {});
}

for (const gesture of ["pointerup", "keydown"]) {
  document.addEventListener(gesture, () => settings.volume > 0 && wakeSound(), { capture: true });
}
