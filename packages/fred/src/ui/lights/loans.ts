import { t } from '@lingui/core/macro';
import type { Loan } from '@parlour/lights';
import { defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';

// Every page of the site loads this file, so it takes nothing but a type from the lights.

export const hubSchema = v.object({
  kind: v.picklist(['wled', 'home-assistant']),
  address: v.pipe(
    v.string(),
    v.check((address) => address.startsWith('http') && URL.canParse(address)),
  ),
  token: v.string(),
  confirmedAt: v.optional(v.number()),
});

/** The lights that have not yet been seen to be back as they were. */
export const loans = defineRecord<Loan[]>({
  key: 'fred:loans',
  label: t`The note of how your lights were`,
  version: 1,
  schema: v.array(
    v.object({
      hub: hubSchema,
      snapshot: v.unknown(),
      colours: v.array(v.tuple([v.number(), v.number(), v.number()])),
      paintedAt: v.number(),
      holder: v.string(),
      heldUntil: v.number(),
    }),
  ),
  empty: [],
  secret: true,
});
