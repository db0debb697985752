import { checkInputSize, decodeText } from '@parlour/play';

/** The text of a file that was opened or dropped. Throws an `InputError` if it is over 1 MB. */
export async function readTextFile(file: Blob): Promise<string> {
  checkInputSize(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function downloadText(fileName: string, text: string, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
