import { weekdayOf, type Day } from '@parlour/play';

// Spelt out here because the first use of `Intl` holds up the page for tens of milliseconds.
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

export const weekdayName = (day: Day): string => WEEKDAYS[weekdayOf(day)];

export const monthName = (day: Day): string => MONTHS[Number(day.slice(5, 7)) - 1];

/** "25 December", or "25 Dec" when `letters` is 3. */
export const dayAndMonth = (day: Day, letters?: number): string =>
  `${Number(day.slice(8))} ${monthName(day).slice(0, letters)}`;
