// Struck wooden bars, made of sine waves.

/** When it is struck in seconds, its pitch in hertz, and how long it rings. */
export type Note = [at: number, pitch: number, seconds: number];

/** A marimba bar's overtones: a multiple of its pitch, a share of its volume and of its length. */
const PARTIALS = [
  [1, 1, 1],
  [3.9, 0.25, 0.3],
  [9.2, 0.08, 0.12],
] as const;

const VOLUME = 0.16;
/** Any quicker would click. */
const ATTACK = 0.003;

/** Plays the notes, and returns what cuts them short. */
export function strike(context: BaseAudioContext, notes: Note[]): () => void {
  const output = context.createGain();
  output.connect(context.destination);
  for (const [at, pitch, seconds] of notes) {
    for (const [multiple, volume, length] of PARTIALS) {
      const start = context.currentTime + at;
      const end = start + ATTACK + seconds * length;
      const bar = context.createOscillator();
      const envelope = context.createGain();
      bar.frequency.value = pitch * multiple;
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(VOLUME * volume, start + ATTACK);
      envelope.gain.exponentialRampToValueAtTime(0.0001, end);
      bar.connect(envelope).connect(output);
      bar.start(start);
      bar.stop(end);
    }
  }
  return () => output.disconnect();
}
