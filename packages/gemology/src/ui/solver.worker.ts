import { expose, type Endpoint } from 'comlink';
import { generate } from '../rules/generator/generate.ts';
import { daily } from '../rules/index.ts';
import { advise } from '../rules/solver/hint.ts';
import { wordedHint } from './hintWords.ts';

const solver = { advise, daily, generate, hint: wordedHint };

export type Solver = typeof solver;

expose(solver, self as Endpoint);
