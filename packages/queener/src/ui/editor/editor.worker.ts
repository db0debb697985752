import { expose, type Endpoint } from 'comlink';
import { analyse, formatBoard, generate, readBoard, type BoardRequest } from '../../rules/index.ts';

const workshop = {
  analyse,
  generate: (request: BoardRequest): string => formatBoard(generate(request).board),
  read: (text: string): string => formatBoard(readBoard(text)),
};

export type Workshop = typeof workshop;

expose(workshop, self as Endpoint);
