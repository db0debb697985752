import { expose, transferHandlers, type Endpoint, type TransferHandler } from 'comlink';
import { isInputError } from './input.ts';

/** Makes this worker answer for `api`. Comlink keeps only an error's message, so a fault crosses as its fact. */
export function serve(api: object, worker: unknown): void {
  const thrown = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>;
  transferHandlers.set('throw', {
    ...thrown,
    serialize: ({ value }: { value: unknown }) =>
      thrown.serialize({ value: isInputError(value) ? value.fact : value }),
  });
  expose(api, worker as Endpoint);
}
