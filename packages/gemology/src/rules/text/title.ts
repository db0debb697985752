import { isolated, legible } from '@parlour/play';

export const MAX_TITLE = 60;

export const cleanTitle = (text: string): string => [...legible(text)].slice(0, MAX_TITLE).join('');

export const quoted = (text: string): string => `“${isolated(text)}”`;
