// `node --import <this file>` runs TypeScript that has messages in it, for benchmarks and tests.
import { register } from 'node:module';
import { register as registerTsx } from 'tsx/esm/api';

// Importing 'tsx' would leave worker threads out.
registerTsx();
register('./messages.ts', import.meta.url);
