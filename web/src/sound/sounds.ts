import type { Voice } from "./synth";

/** So many semitones above middle C. */
const note = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

const bell = (semitones: number, at: number, length = 0.9): Voice[] => [
  { wave: "sine", pitch: note(semitones), at, length, gain: 0.13 },
  { wave: "sine", pitch: note(semitones + 12), at, length: length / 2, gain: 0.04 },
];

/** A phone's speaker has no bass, and gets the knock alone. */
const thud = (at: number, gain: number): Voice[] => [
  { wave: "triangle", pitch: 150, glidesTo: 45, at, length: 0.35, gain },
  { wave: "noise", pitch: 420, at, length: 0.12, gain },
];

const drone = (semitones: number[], at: number, length: number): Voice[] =>
  semitones
    .map(note)
    .map((pitch) => ({ wave: "sawtooth", pitch, at, swell: length / 4, length, gain: 0.045 }));

const latch = (at: number): Voice[] => [
  { wave: "noise", pitch: 3200, at, length: 0.07, gain: 0.3 },
  { wave: "square", pitch: 587, at, length: 0.16, gain: 0.04 },
  { wave: "square", pitch: 831, at, length: 0.12, gain: 0.04 },
];

const ping = (at: number, gain: number): Voice => ({
  wave: "sine",
  pitch: 1175,
  glidesTo: 1140,
  at,
  length: 0.7,
  gain,
});

/** The weightiest first. */
export const SOUNDS = {
  win: [
    ...[7, 12, 16, 19].flatMap((semitones, index) => bell(semitones, 0.13 * index)),
    ...[12, 19, 24].flatMap((semitones) => bell(semitones, 0.7, 1.8)),
    ...drone([-12, -5, 4], 0.4, 2.2),
  ],
  loss: [
    ...thud(0, 0.3),
    ...[7, 3, 2, 0].flatMap((semitones, index) => bell(semitones, 0.36 * index, 1.3)),
    ...drone([-24, -12, -9], 0.3, 2.3),
  ],
  epidemic: [
    ...[0, 0.7].flatMap((at) => [...thud(at, 0.32), ...thud(at + 0.2, 0.2)]),
    ...drone([-17, -5, -4, 1], 0.05, 1.9),
  ],
  capture: [...latch(0.2), ...latch(0.34), ...thud(0.34, 0.3), ...bell(7, 0.6), ...bell(12, 0.72)],
  cure: [12, 16, 19, 26].flatMap((semitones, index) => bell(semitones, 0.15 + 0.12 * index, 1.2)),
  outbreak: [
    ...thud(0, 0.28),
    { wave: "noise", pitch: 1500, glidesTo: 200, length: 0.7, gain: 0.3 },
  ],
  sighting: [ping(0, 0.14), ping(0.32, 0.05), ping(0.64, 0.02)],
  card: [{ wave: "noise", pitch: 1400, glidesTo: 4200, swell: 0.04, length: 0.16, gain: 0.2 }],
  turn: [...bell(16, 0), ...bell(21, 0.14)],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;
