import { addDays, checkInputSize, fingerprint, InputError, isDay, localDay, type Day } from '@parlour/play';

/** Where a game's boards come from. `link` and `daily` throw an `InputError` for what they cannot open. */
export interface Openers<Setup> {
  first(): Setup;
  /** The query parameters that describe a board. The first must be present for a link to count. */
  linkParams?: readonly string[];
  link(params: URLSearchParams): Setup | Promise<Setup>;
  daily?(day: Day): Promise<Setup>;
}

/** What an address asks for, other than the game in progress. Each has a save slot of its own. */
interface Visit<Setup> {
  slot: string;
  day?: Day;
  open(): Promise<Setup>;
}

function checkDay(day: string): void {
  if (!isDay(day)) throw new InputError('A daily’s date is written like 2026-12-25.');
  // Tomorrow is allowed, as it is already today for a friend further east.
  if (day > addDays(localDay(new Date()), 1)) throw new InputError(`The daily for ${day} is not out yet.`);
}

export function visitOf<Setup>(
  search: string,
  { linkParams = ['board'], link, daily }: Openers<Setup>,
): Visit<Setup> | null {
  const params = new URLSearchParams(search);
  const day = params.get('daily');
  if (daily && day !== null) {
    return {
      slot: `daily:${day}`,
      day,
      async open() {
        checkDay(day);
        return daily(day);
      },
    };
  }
  if (!params.has(linkParams[0])) return null;
  return {
    slot: `link:${fingerprint(JSON.stringify(linkParams.map((name) => params.get(name))))}`,
    async open() {
      checkInputSize(search.length);
      return link(params);
    },
  };
}
