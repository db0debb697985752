// A chord is a key with its modifiers: "u", "?", "Space", "Shift+ArrowUp", "Ctrl+z".
// "@KeyQ" is the key in that physical place, whatever the layout prints on it.

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

function keyName({ key, code }: KeyPress): string {
  if (key === ' ') return 'Space';
  if (key.length > 1) return key;
  // A Cyrillic or Greek layout has no Latin letters to press, so the key's place stands in.
  const isOtherScript = /\p{L}/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}

/** The chords that a press could mean, the most exact first. */
export function chordsOf(press: KeyPress): string[] {
  const key = keyName(press);
  const held = `${press.ctrlKey || press.metaKey ? 'Ctrl+' : ''}${press.altKey ? 'Alt+' : ''}`;
  const place = `${held}@${press.code}`;
  const isLetter = /^\p{L}$/u.test(key);
  // Shift is how many layouts type a digit or a sign, so there it is no modifier.
  const isSign = key.length === 1 && !isLetter;
  if (!press.shiftKey || isSign) return [held + key, place];
  return isLetter && !held ? [`Shift+${key}`, key, place] : [`${held}Shift+${key}`];
}

/** Spells a physical key as the letter or digit that QWERTY has there. */
export function asTyped(chord: string): string {
  return chord.replace(/@(?:Key|Digit)(.)/, (_, sign: string) => sign.toLowerCase()).replace(/@(?=.)/, '');
}

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** A chord as printed on a keyboard. */
export function chordLabel(chord: string): string {
  return asTyped(chord)
    .replace(/Arrow(\w+)/, (_, way: string) => ARROWS[way])
    .replace(/(^|\+)\p{L}$/u, (letter) => letter.toUpperCase())
    .replace('Escape', 'Esc');
}

/** A chord as `aria-keyshortcuts` spells it. */
export function chordShortcut(chord: string): string {
  return asTyped(chord).replace('Ctrl', 'Control');
}
