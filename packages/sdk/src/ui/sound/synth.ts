import { z } from 'zod';
import { deviceShelf } from '../session/storage.ts';
import { Store } from '../store.ts';

/** Times are in seconds, as Web Audio counts them. */
export interface Note {
  at: number;
  length: number;
  hertz: number;
  wave?: OscillatorType;
  gain?: number;
  glideTo?: number;
  /** Holds its volume and trembles by this many hertz, in place of dying away. */
  tremble?: number;
}

const TREMBLE_RATE_HERTZ = 28;
const SILENCE = 0.0001;

export const muted = new Store(deviceShelf.read('muted', z.boolean()) ?? false);

let output: { context: AudioContext; volume: GainNode } | null = null;

export function setMuted(value: boolean): void {
  deviceShelf.write('muted', value);
  muted.set(value);
  if (output) output.volume.gain.value = value ? 0 : 1;
}

/** Browsers allow sound only from a gesture on. */
export function wakeSound(): void {
  if (muted.get() || typeof AudioContext === 'undefined') return;
  if (!output) {
    const context = new AudioContext();
    output = { context, volume: context.createGain() };
    output.volume.connect(context.destination);
  }
  // A device without sound still plays.
  output.context.resume().catch(() => undefined);
}

function schedule(context: AudioContext, into: AudioNode, note: Note, origin: number): void {
  const start = origin + note.at;
  const end = start + note.length;
  const gain = note.gain ?? 0.12;
  const voice = new OscillatorNode(context, { type: note.wave ?? 'sine', frequency: note.hertz });
  const envelope = new GainNode(context, { gain: 0 });
  voice.frequency.setValueAtTime(note.hertz, start);
  if (note.glideTo) voice.frequency.exponentialRampToValueAtTime(note.glideTo, end);
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.linearRampToValueAtTime(gain, start + 0.005);
  if (note.tremble) {
    const wobble = new OscillatorNode(context, { frequency: TREMBLE_RATE_HERTZ });
    wobble.connect(new GainNode(context, { gain: note.tremble })).connect(voice.frequency);
    wobble.start(start);
    wobble.stop(end);
    envelope.gain.setValueAtTime(gain, start + note.length * 0.85);
  }
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  voice.connect(envelope).connect(into);
  voice.start(start);
  voice.stop(end);
}

/** Returns a function that cuts the notes short. */
export function play(notes: readonly Note[]): () => void {
  if (muted.get() || !output) return () => undefined;
  const channel = output.context.createGain();
  channel.connect(output.volume);
  const origin = output.context.currentTime;
  for (const note of notes) schedule(output.context, channel, note, origin);
  return () => channel.disconnect();
}

export function arpeggio(hertz: readonly number[], step: number, wave: OscillatorType, gain = 0.1): Note[] {
  return hertz.map((each, index) => ({ at: index * step, length: step * 4, hertz: each, wave, gain }));
}
