import { expect, test } from 'vitest';
import { readEmbedders, readPublicUrl } from './addresses.ts';

test('reads sites as people write them', () => {
  expect(readEmbedders('HTTPS://School.example/, https://*.lms.example:8443', ['http://a.example'])).toEqual([
    'http://a.example',
    'https://school.example',
    'https://*.lms.example:8443',
  ]);
  expect(readPublicUrl(' https://school.example/parlour/')).toBe('https://school.example/parlour');
});

test.each(['', '*', 'https://*', 'school.example', 'https://a.example;sandbox', 'https://a.example/class'])(
  'refuses %j as a site that may embed',
  (text) => expect(() => readEmbedders(text)).toThrow(/^--allow-embed /),
);
