// A chord is a key with its modifiers: "u", "?", "Space", "Shift+ArrowUp", "Ctrl+z".
// "@KeyQ" is the key in that physical place, whatever the layout prints on it.

import { t } from '@lingui/core/macro';
import { leftToRight } from '@parlour/play/words';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const isNamed = (key: string): boolean => /^[A-Z]\w+$/.test(key);

const heldIn = ({ ctrlKey, metaKey, altKey }: KeyPress): string =>
  `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}`;

function keyName({ key, code }: KeyPress): string {
  if (key === ' ') return 'Space';
  if (isNamed(key)) return key;
  // A Cyrillic or Greek layout has no Latin letters to press, so the key's place stands in.
  const isOtherScript = /\p{L}/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}

/** The chords that a press could mean, the most exact first. */
export function chordsOf(press: KeyPress): string[] {
  const key = keyName(press);
  const held = heldIn(press);
  const place = `${held}@${press.code}`;
  const isLetter = /^\p{L}$/u.test(key);
  // Shift is how many layouts type a digit or a sign, so there it is no modifier.
  const isSign = key.length === 1 && !isLetter;
  if (!press.shiftKey || isSign) return [held + key, place];
  return isLetter && !held ? [`Shift+${key}`, key, place] : [`${held}Shift+${key}`];
}

/** What QWERTY has on its keys for signs, without Shift and with it. */
// prettier-ignore
const SIGNS: Record<string, string> = {
  Period: '.>', Comma: ',<', Slash: '/?', Semicolon: ';:', Quote: '\'"', BracketLeft: '[{', BracketRight: ']}',
  Minus: '-_', Equal: '=+', Backslash: '\\|', Backquote: '`~',
};

/**
 * The press as QWERTY would have it, to try when what was typed means nothing: Thai has a mark where U is,
 * and AZERTY an ampersand where 1 is. A plain letter or digit always means itself.
 */
export function onQwerty(press: KeyPress): KeyPress | undefined {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = press;
  const isForeign = /[^ -~]/.test(key) || ['Dead', 'Process', 'Unidentified'].includes(key);
  if (!isForeign && (shiftKey || !/^[^\p{L}\d ]$/u.test(key))) return undefined;
  const sign = isForeign ? SIGNS[code]?.[Number(shiftKey)] : undefined;
  const typed = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1] ?? sign;
  return typed === undefined ? undefined : { key: typed, code, shiftKey, ctrlKey, metaKey, altKey };
}

/** Spells a physical key as the letter or digit that QWERTY has there. */
export function asTyped(chord: string): string {
  return chord.replace(/@(?:Key|Digit)(.)/, (_, sign: string) => sign.toLowerCase()).replace(/@(?=.)/, '');
}

// prettier-ignore
const CAPS: Record<string, string> = {
  ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', Escape: 'Esc',
  Space: t({ message: 'Space', context: 'key cap' }), Enter: t({ message: 'Enter', context: 'key cap' }),
  Shift: t({ message: 'Shift', context: 'key cap' }), Ctrl: t({ message: 'Ctrl', context: 'key cap' }),
  Alt: t({ message: 'Alt', context: 'key cap' }), Tab: t({ message: 'Tab', context: 'key cap' }),
  Backspace: t({ message: 'Backspace', context: 'key cap' }), Delete: t({ message: 'Delete', context: 'key cap' }),
  Home: t({ message: 'Home', context: 'key cap' }), End: t({ message: 'End', context: 'key cap' }),
  PageUp: t({ message: 'PageUp', context: 'key cap' }), PageDown: t({ message: 'PageDown', context: 'key cap' }),
};

const partsOf = (chord: string): string[] => asTyped(chord).split(/(?<=.)\+/);

const capOf = (part: string): string => CAPS[part] ?? (part.length === 1 ? part.toUpperCase() : part);

/** A chord as printed on a keyboard. */
export const chordLabel = (chord: string): string => leftToRight(partsOf(chord).map(capOf).join('+'));

// prettier-ignore
const SIGN_NAMES: Record<string, string> = {
  '.': t`full stop`, ',': t`comma`, '?': t`question mark`, ':': t`colon`, ';': t`semicolon`, "'": t`apostrophe`,
  '/': t`slash`, '\\': t`backslash`, '-': t`minus`, '=': t`equals`, '[': t`left bracket`, ']': t`right bracket`,
  '`': t`backtick`, '{': t`left brace`, '}': t`right brace`, '+': t`plus`, '<': t`less than`, '>': t`greater than`, Ctrl: t`Control`,
  ArrowUp: t`Up arrow`, ArrowDown: t`Down arrow`, ArrowLeft: t`Left arrow`, ArrowRight: t`Right arrow`,
  Escape: t({ message: 'Escape', context: 'key cap' }),
};

/** A chord in words, as voices pass over signs and arrows. */
export const chordWords = (chord: string): string =>
  partsOf(chord)
    .map((part) => SIGN_NAMES[part] ?? capOf(part))
    .join(' ');

/** A chord as `aria-keyshortcuts` spells it. */
export function chordShortcut(chord: string): string {
  return asTyped(chord).replace('Ctrl', 'Control');
}
