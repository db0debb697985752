import { t } from '@lingui/core/macro';
import { createStore } from '@parlour/play';
import { announce } from './announce.ts';

/** Text that the browser would not copy, which the page offers in a field instead. */
export const uncopiedText = createStore<string | null>(null);

/** Copies `text` and says `done`. */
export async function copyText(text: string, done = t`Link copied.`): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    announce(done, { sound: 'mark' });
  } catch {
    uncopiedText.write(text);
  }
}

export function downloadText(fileName: string, text: string | Blob, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
