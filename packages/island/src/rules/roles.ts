import type { Kind } from './content.ts';

/** What a kind is for, whatever it is called: `warehouse`, `house`, or the good that it makes. */
export function roleOf({ carriers, dwelling, recipe }: Kind): string | undefined {
  if (carriers) return 'warehouse';
  return dwelling ? 'house' : Object.keys(recipe?.makes ?? {})[0];
}
