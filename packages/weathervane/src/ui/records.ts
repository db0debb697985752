import { saves } from './saves.ts';

export const records = [saves];
