/** One note or noise. Times are in seconds, pitches in hertz. */
export interface Voice {
  wave: OscillatorType | "noise";
  /** Of a noise, the middle of its band. */
  pitch: number;
  glidesTo?: number;
  at?: number;
  swell?: number;
  length: number;
  gain: number;
}

/** Takes the edge off a sawtooth or a square. */
const BRIGHTEST = 1800;

let context: AudioContext | undefined;

/** Safari starts a context only within a click, and stops it when the page is hidden. */
export function wake(): AudioContext {
  context ??= new AudioContext();
  context.resume();
  return context;
}

function noise(audio: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = 2 * Math.random() - 1;
  });
  return new AudioBufferSourceNode(audio, { buffer });
}

function sound(audio: BaseAudioContext, voice: Voice): void {
  const { wave, pitch, glidesTo = pitch, at = 0, swell = 0.005, length, gain } = voice;
  const [start, end] = [audio.currentTime + at, audio.currentTime + at + length];
  const isNoise = wave === "noise";
  const source = isNoise ? noise(audio, length) : new OscillatorNode(audio, { type: wave });
  const type = isNoise ? "bandpass" : "lowpass";
  const filter = new BiquadFilterNode(audio, { type, frequency: BRIGHTEST });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(glidesTo, end);
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + swell)
    .exponentialRampToValueAtTime(gain / 200, end);
  source.connect(filter).connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

export function play(voices: Voice[]): void {
  // Before the first click a browser would save them up, and then play them all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const audio = wake();
  for (const voice of voices) sound(audio, voice);
}
