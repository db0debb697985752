import { createStore } from '@parlour/play';
import { playSound, type SoundName } from './sound.ts';

export interface Message {
  /** New for every message, so that the same words twice are two messages. */
  serial: number;
  text: string;
  isRefusal?: boolean;
}

/** `shown` is both seen and heard. `spoken` is for screen readers alone, and leaves `shown` in place. */
export const messages = createStore<{ shown?: Message; spoken?: Message }>({});

let serial = 0;

interface Manner {
  sound?: SoundName;
  spokenOnly?: boolean;
  /** With `spokenOnly`: also wipes the message on show, which is no longer true. */
  clears?: boolean;
}

/** Says what just happened, in the page's one live region. */
export function announce(text: string, { sound, spokenOnly, clears }: Manner = {}): void {
  const message = { serial: ++serial, text, isRefusal: sound === 'refuse' };
  messages.write(
    spokenOnly ? { shown: clears ? undefined : messages.read().shown, spoken: message } : { shown: message },
  );
  if (sound) playSound(sound);
}

export function announceRefusal(reason: string): void {
  announce(reason, { sound: 'refuse' });
}

export function repeatLastMessage(): void {
  announce(messages.read().shown?.text ?? 'Nothing has happened yet.');
}
