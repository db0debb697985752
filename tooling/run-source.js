// `node --import <this file>` runs TypeScript that has messages in it, for benchmarks and tests.
import { register } from 'node:module';
import 'tsx';

register('./messages.ts', import.meta.url);
