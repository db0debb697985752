import { createStore } from '@parlour/play';
import { announce } from './announce.ts';

/** Text that the browser would not copy, which the page offers in a field instead. */
export const uncopiedText = createStore<string | null>(null);

/** Copies `text` and says "<what> copied". */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    announce(`${what} copied.`, { sound: 'mark' });
  } catch {
    uncopiedText.write(text);
  }
}
