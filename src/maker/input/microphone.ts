// Each browser records in a format that some other cannot play, so a recording is stored as WAV.
import { refusal } from '../words/index.js';

/** Clear for speech, at 44 kB a second. */
const RATE = 22_050;
const MAX_SECONDS = 30;
/** Below this, nothing was said. */
const SILENCE = 0.01;
/** Kept before the first sound and after the last, where soft consonants are. */
const MARGIN = RATE / 5;

export async function openMicrophone(): Promise<MediaStream> {
  if (!navigator.mediaDevices || !globalThis.MediaRecorder) throw refusal('micInsecure');
  return navigator.mediaDevices.getUserMedia({ audio: true }).catch(({ name }: Error) => {
    throw refusal(name === 'NotAllowedError' ? 'micDenied' : 'micMissing');
  });
}

/** Mono, at 16 bits. */
function toWav(samples: Float32Array, gain: number): Blob {
  const size = samples.length * 2;
  const data = Int16Array.from(samples, (sample) => sample * gain * 0x7fff);
  const [words, halves] = [Uint32Array, Uint16Array];
  const format = [words.of(16), halves.of(1, 1), words.of(RATE, RATE * 2), halves.of(2, 16)];
  return new Blob(
    ['RIFF', words.of(36 + size), 'WAVEfmt ', ...format, 'data', words.of(size), data],
    {
      type: 'audio/wav',
    },
  );
}

/** Without the silence at its ends, and as loud as the other recordings. */
async function finish(recorded: Blob): Promise<Blob> {
  const sound = await new OfflineAudioContext(1, 1, RATE)
    .decodeAudioData(await recorded.arrayBuffer())
    .catch(() => undefined);
  const samples = sound?.getChannelData(0) ?? new Float32Array();
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < SILENCE) throw refusal('micSilent');
  const isLoud = (sample: number): boolean => Math.abs(sample) > peak / 20;
  const start = Math.max(0, samples.findIndex(isLoud) - MARGIN);
  const end = samples.length - samples.slice().reverse().findIndex(isLoud) + MARGIN;
  return toWav(samples.subarray(start, end), Math.min(0.9 / peak, 8));
}

export interface Take {
  stop(): void;
  /** Comes when it is stopped, runs out of time, or loses its microphone. */
  sound: Promise<Blob>;
}

export function record(stream: MediaStream): Take {
  const recorder = new MediaRecorder(stream);
  const parts: Blob[] = [];
  const stop = (): void => void (recorder.state === 'inactive' || recorder.stop());
  const timer = setTimeout(stop, MAX_SECONDS * 1000);
  recorder.ondataavailable = ({ data }) => void parts.push(data);
  const sound = new Promise((resolve) => (recorder.onstop = resolve)).then(() => {
    clearTimeout(timer);
    return finish(new Blob(parts));
  });
  recorder.start();
  return { stop, sound };
}
