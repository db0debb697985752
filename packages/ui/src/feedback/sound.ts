import { settings } from '../settings.ts';

interface Tone {
  frequency: number;
  seconds: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
  delay?: number;
  /** Holds its volume to the end like a buzzer, instead of dying away like a chime. */
  sustained?: boolean;
  /** From -1, on the left, to 1. */
  pan?: number;
}

const EDGE_SECONDS = 0.012;

let context: AudioContext | undefined;

/** Safari plays sound only if this has once run during a key press or a click. */
export function wakeAudio(): AudioContext | undefined {
  if (settings.read().muted || typeof AudioContext === 'undefined') return undefined;
  if (navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  // With no device to play on it stays silent, which is no fault of the game's.
  if (context.state !== 'running') context.resume().catch(() => {});
  return context;
}

/** Plays a tone unless muted, and returns a function that cuts it short. */
export function playTone({
  frequency,
  seconds,
  wave = 'triangle',
  volume = 0.16,
  delay = 0,
  sustained,
  pan = 0,
}: Tone): () => void {
  const audio = wakeAudio();
  if (!audio) return () => {};
  const start = audio.currentTime + delay;
  const end = start + seconds;
  const oscillator = audio.createOscillator();
  const envelope = audio.createGain();
  oscillator.type = wave;
  oscillator.frequency.value = frequency;
  // A tone that starts or stops at full volume clicks.
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + EDGE_SECONDS);
  if (sustained) envelope.gain.setValueAtTime(volume, Math.max(start + EDGE_SECONDS, end - EDGE_SECONDS));
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  const last = pan === 0 ? envelope : envelope.connect(new StereoPannerNode(audio, { pan }));
  oscillator.connect(envelope);
  last.connect(audio.destination);
  oscillator.addEventListener('ended', () => last.disconnect(), { once: true });
  oscillator.start(start);
  oscillator.stop(end);
  return () => oscillator.stop();
}

/** Frequencies played one after another. */
const SOUNDS = {
  cursor: [330],
  edge: [110],
  move: [523],
  mark: [784],
  undo: [392],
  refuse: [165, 147],
  hint: [659, 880],
  good: [523, 784],
  win: [523, 659, 784, 1047],
  lose: [392, 330, 262, 196],
};

export type SoundName = keyof typeof SOUNDS;

/** Where the cursor is, from -1 to 1 across the board and from -1 to 1 up it. */
let place = { across: 0, up: 0 };

export function placeSounds(index: number, { columns, count }: { columns: number; count: number }): void {
  const spread = (at: number, length: number): number => (length > 1 ? (2 * at) / (length - 1) - 1 : 0);
  place = {
    across: spread(index % columns, columns),
    up: -spread(Math.floor(index / columns), Math.ceil(count / columns)),
  };
}

export function playSound(name: SoundName): void {
  if (!wakeAudio()) return;
  // In a task of its own, so that the move is painted first.
  setTimeout(() => {
    const isPlaced = settings.read().soundsByPlace && name !== 'win' && name !== 'lose';
    const { across, up } = isPlaced ? place : { across: 0, up: 0 };
    SOUNDS[name].forEach((frequency, step, notes) =>
      playTone({
        // An octave from the bottom row to the top.
        frequency: frequency * 2 ** (up / 2),
        pan: across,
        delay: step * 0.09,
        seconds: name === 'cursor' ? 0.06 : 0.08 + 0.09 * notes.length,
      }),
    );
  });
}
