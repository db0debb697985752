/** Control codes, and the marks that would reorder the words round a title. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
const BLANKS = /[\s\u2800\u115f\u1160\u3164\uffa0]+/g;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\s]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A title or a name on one line, or nothing if none of it can be seen. */
export function legible(text: string): string {
  const line = text.replace(BLANKS, ' ').replace(CONTROLS, '').trim();
  return VISIBLE.test(line) ? line : '';
}

/** A user's words for use within a sentence: what `<bdi>` does, where there can be no element. */
export function isolated(text: string): string {
  const line = legible(text);
  return RIGHT_TO_LEFT.test(line) ? `\u2068${line}\u2069` : line;
}
