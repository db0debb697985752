import '@testing-library/jest-dom/vitest';
import '@vitest/web-worker';
import { cleanup, configure } from '@testing-library/react';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach } from 'vitest';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
configure({ asyncUtilTimeout: 20_000 });

// Workers share one module cache here: without a name of its own, one that starts while another loads never answers.
let workers = 0;
globalThis.Worker = class extends Worker {
  constructor(url, options) {
    super(`file://${url.pathname}?instance=${workers++}`, options);
  }
};

afterEach(() => {
  cleanup();
  localStorage.clear();
  globalThis.indexedDB = new IDBFactory();
  history.replaceState(null, '', '/');
});
