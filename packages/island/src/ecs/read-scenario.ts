import { checkInputSize, cleanText, InputError } from '@parlour/play';
import * as v from 'valibot';
import { contentFault, type Content } from '../rules/index.ts';
import { contentShape } from './save-schema.ts';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(cleanText(text));
  } catch {
    throw new InputError('The scenario is not valid JSON; it may have been cut short.');
  }
}

/** Reads the JSON of a scenario, as a link holds it. */
export function readScenario(text: string): Content {
  checkInputSize(text.length);
  const read = v.safeParse(contentShape, parseJson(text));
  if (!read.success) {
    throw new InputError(
      `The scenario’s ${v.getDotPath(read.issues[0]) ?? 'description'} is missing or wrong.`,
    );
  }
  const fault = contentFault(read.output);
  if (fault) throw new InputError(`In the scenario, ${fault}.`);
  return read.output;
}
