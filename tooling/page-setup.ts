import '@testing-library/jest-dom/vitest';
import '@vitest/web-worker';
import { cleanup, configure } from '@testing-library/react';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach } from 'vitest';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
// React records a stack for every element that it makes, which at Vitest's 100 frames is a quarter of a test's time.
Error.stackTraceLimit = 8;
configure({ asyncUtilTimeout: 20_000 });

// Workers share one module cache here: without a name of its own, one that starts while another loads never answers.
let workers = 0;
globalThis.Worker = class extends Worker {
  constructor(url, options) {
    super(`file://${url.pathname}?instance=${workers++}`, options);
  }
};

// A worker that has loaded also empties that cache of all it imports, from under any other that is still loading.
const { evaluatedModules } = globalThis.__vitest_worker__;
const invalidate = evaluatedModules.invalidateModule.bind(evaluatedModules);
evaluatedModules.invalidateModule = (module) => module.id.startsWith('mock:') && invalidate(module);

afterEach(() => {
  cleanup();
  localStorage.clear();
  globalThis.indexedDB = new IDBFactory();
  history.replaceState(null, '', '/');
});
