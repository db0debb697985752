// On a phone, Back closes a dialog. Opening one adds an entry to the history for Back to use up. The entry
// is left when the dialog closes another way, as going back then would race with a link that it followed.

const closers: (() => void)[] = [];
let markedAddress: string | undefined;

const isMarked = (): boolean => history.state?.isDialog === true;

function onPopState(): void {
  const hasLeftMark = markedAddress === location.href && !isMarked();
  markedAddress = isMarked() ? location.href : undefined;
  if (closers.length > 0) closers.at(-1)?.();
  else if (hasLeftMark) history.back();
}

/** Called as a page opens, as an entry that was left outlasts a reload. */
export function watchBack(): void {
  addEventListener('popstate', onPopState);
  if (isMarked()) markedAddress = location.href;
}

/** Returns a function to call once the dialog has closed. */
export function closeOnBack(close: () => void): () => void {
  if (!matchMedia('(pointer: coarse), (max-width: 36rem)').matches) return () => {};
  if (!isMarked()) history.pushState({ isDialog: true }, '');
  markedAddress = location.href;
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}
