/** Anything but spaces, format characters, accents without a letter, and the symbols that are drawn blank. */
const INK = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]/u;

export const isVisible = (text: string): boolean => INK.test(text);

/** Direction controls are dropped and not refused, as they come unseen with a name copied from a chat. */
export const withoutDirections = (text: string): string => text.replace(/\p{Bidi_Control}/gu, '').trim();

const STAND_INS = { name: '(no name)', designer: '(no name)', title: '(no title)' };

/** A row as it may be shown. A database can hold names and titles that the hall would not now accept. */
export function legible<Row extends Partial<Record<keyof typeof STAND_INS, string | null>>>(row: Row): Row {
  const shown: Record<string, unknown> = { ...row };
  for (const [field, standIn] of Object.entries(STAND_INS)) {
    const text = shown[field];
    if (typeof text === 'string') shown[field] = isVisible(text) ? withoutDirections(text) : standIn;
  }
  return shown as Row;
}
