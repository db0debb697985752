// Kept apart from words.ts, as the site settles the language before it runs anything that has words.
import { setupI18n, type I18n } from '@lingui/core';

interface Language {
  /** In itself. */
  name: string;
  /** For `Intl`, where the code alone would do otherwise. */
  locale?: string;
  dir?: 'rtl';
  /** Between the parts of a label, where it is not the Latin comma and a space. */
  comma?: string;
  semicolon?: string;
  colon?: string;
  stop?: string;
  /** The subset of the typefaces that it needs beside Latin. */
  letters?: string;
}

export const LANGUAGES: Record<string, Language> = {
  en: { name: 'English', locale: 'en-GB' },
  es: { name: 'Español' },
  pt: { name: 'Português' },
  fr: { name: 'Français', semicolon: '\u00a0; ', colon: '\u00a0: ' },
  de: { name: 'Deutsch' },
  uk: { name: 'Українська', letters: 'cyrillic' },
  // The digits of the boards and the keys.
  ar: {
    name: 'العربية',
    locale: 'ar-u-nu-latn',
    dir: 'rtl',
    comma: '، ',
    semicolon: '؛ ',
    letters: 'arabic',
  },
  ja: { name: '日本語', comma: '、', semicolon: '；', colon: '：', stop: '。' },
  zh: { name: '中文', comma: '，', semicolon: '；', colon: '：', stop: '。' },
};

/** What the macros call. */
export const i18n: I18n = setupI18n({ locale: 'en-GB', messages: { 'en-GB': {} } });

/** The first of these tags, such as `pt-BR`, whose language Parlour has. */
export const languageAmong = (tags: readonly (string | null | undefined)[]): string | undefined =>
  tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? '').find((code) => Object.hasOwn(LANGUAGES, code));
