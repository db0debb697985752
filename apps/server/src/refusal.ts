import { InputError } from '@parlour/play';
import type { ClientErrorStatusCode } from 'hono/utils/http-status';

/** An `InputError` with its HTTP status, and any further fields for the reply. */
export class Refusal extends InputError {
  readonly status: ClientErrorStatusCode;
  readonly details: object;

  constructor(status: ClientErrorStatusCode, message: string, details: object = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}
