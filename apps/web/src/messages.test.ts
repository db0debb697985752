import { languageAmong } from '@parlour/play/language';
import { expect, test } from 'vitest';
import { literalWords } from '../../../tooling/literal-words.ts';
import { translationFault } from '../../../tooling/translation-fault.ts';

const GEMS = '<0>{name}</0> has {count, plural, one {# gem} other {# gems}}';

test.each([
  ['ja', '<0>{name}</0>：{count}個', undefined],
  ['es', '<0>{name}</0> tiene {count, plural, one {una gema} other {# gemas}}', undefined],
  ['es', '', 'has no translation'],
  ['es', '<0>{nombre}</0> tiene {count} gemas', 'has a stray nombre'],
  ['es', '<0>{name}</0> tiene gemas', 'leaves out count'],
  ['es', '{name} tiene {count} gemas', 'leaves out <0>'],
  ['fr', '<0>{name}</0> a l’{count} {', 'has a stray {'],
  ['fr', '<0>{name}</0> a {count, plural, one {#}', expect.stringContaining('cannot be read')],
  ['fr', "<0>{name}</0> a l'{count}'", 'has a stray {'],
  ['uk', '<0>{name}</0>: {count, plural, one {# камінь} other {# каменів}}', 'has no “many” form for count'],
])('in %s, “%s” has the fault %s', (language, translation, fault) => {
  expect(translationFault(GEMS, translation, language)).toEqual(fault);
});

test.each([
  ['<p>Hello</p>', 1],
  ['<p aria-label={won ? "Won" : t`Lost`} className="grid gap-2" />', 1],
  ['announce(`${count} left`)', 1],
  ['const why = "That cell is full."', 1],
  ['<Trans>Hello, <b>you</b></Trans>', 0],
  ['<p>{key === "Enter" && plural(count, { one: "One gem.", other: "# gems." })} · 3×3</p>', 0],
  ['throw new Error("No world was given.")', 0],
])('%s has %i literal texts', (source, count) => {
  expect(literalWords(source, 'view.tsx')).toHaveLength(count);
});

test('the first language that Parlour has is taken, however it is written', () => {
  expect(languageAmong([null, '', 'constructor', 'nl-BE', 'PT_br', 'en'])).toBe('pt');
  expect(languageAmong(['zh-Hant-TW'])).toBe('zh');
});
