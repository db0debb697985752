import { t } from '@lingui/core/macro';
import { createStore } from '@parlour/play';
import { playSound, type SoundName } from './sound.ts';

export interface Message {
  /** New for every message, so that the same words twice are two messages. */
  serial: number;
  /** Seen and heard. */
  text?: string;
  /** Only heard, after `text`. */
  aside?: string;
  /** Heard in place of `text`. */
  heard?: string;
  isRefusal?: boolean;
  /** Only heard, as the result's banner says it to the eye. */
  isWin?: boolean;
}

/** `live` is what the live region holds. `shown` is on the screen, and is often the same message. */
export const messages = createStore<{ live?: Message; shown?: Message }>({});

let serial = 0;
let last: { text: string; heard?: string } | undefined;
/** Set while the key or click that caused `live` is still being dealt with. */
let isUttering = false;

export function endUtterance(): void {
  isUttering = false;
}

interface Manner {
  sound?: SoundName;
  /** For screen readers alone. The message on show stays. */
  spokenOnly?: boolean;
  /** With `spokenOnly`: also wipes the message on show, which is no longer true. */
  clears?: boolean;
  /** Longer words for the ear, where the eye has the board to look at. */
  heard?: string;
}

/** Says what just happened, in the page's one live region. */
export function announce(text: string, { sound, spokenOnly, clears, heard }: Manner = {}): void {
  const { live, shown } = messages.read();
  if (!spokenOnly) {
    const message = { serial: ++serial, text, heard, isRefusal: sound === 'refuse', isWin: sound === 'win' };
    messages.write({ live: message, shown: message });
  } else if (isUttering && live?.text && !clears) {
    // The region holds one message, so what follows from the same key joins it.
    const message = { ...live, aside: `${live.aside ?? ''} ${text}` };
    messages.write({ live: message, shown: message });
  } else messages.write({ live: { serial: ++serial, aside: text }, shown: clears ? undefined : shown });
  if (!spokenOnly || clears) last = { text, heard };
  isUttering = true;
  queueMicrotask(endUtterance);
  if (sound) playSound(sound);
}

export function announceRefusal(reason: string): void {
  announce(reason, { sound: 'refuse' });
}

/** Empties the live region of an old message, which Chromium would say again on coming out from behind a dialog. */
export function hush(): void {
  if (!isUttering && messages.read().live) messages.write({ shown: messages.read().shown });
}

export function forgetMessages(): void {
  last = undefined;
  messages.write({});
}

export function repeatLastMessage(): void {
  announce(last?.text ?? t`Nothing has happened yet.`, { heard: last?.heard });
}
