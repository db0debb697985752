import * as v from 'valibot';

export interface Format<Value> {
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  /** `migrations[n]` turns version n's data into version n + 1's. */
  migrations?: Record<number, (data: unknown) => unknown>;
}

export type Opened<Value> = { status: 'sound'; value: Value } | { status: 'newer' | 'damaged' };

const envelopeSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function seal<Value>({ version }: Format<Value>, data: Value): string {
  return JSON.stringify({ version, data });
}

export function open<Value>(format: Format<Value>, text: string): Opened<Value> {
  try {
    const envelope: { data?: unknown } = JSON.parse(text);
    let { version } = v.parse(envelopeSchema, envelope);
    if (version > format.version) return { status: 'newer' };
    let { data } = envelope;
    for (; version < format.version; version++) {
      const migrate = format.migrations?.[version];
      if (!migrate) return { status: 'damaged' };
      data = migrate(data);
    }
    return { status: 'sound', value: v.parse(format.schema, data) };
  } catch {
    return { status: 'damaged' };
  }
}
