import { expose, type Endpoint } from 'comlink';
import { advise, daily, generate } from '../rules/index.ts';
import { wordedHint } from './hintWords.ts';

const solver = { advise, daily, generate, hint: wordedHint };

export type Solver = typeof solver;

expose(solver, self as Endpoint);
