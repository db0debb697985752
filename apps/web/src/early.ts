// Runs while the large scripts are still on their way, when the processor has nothing else to do. It imports nothing.

/** A daily will need the game's solver, which its HTML names. */
function fetchSolver(): void {
  if (!/[?&]daily=/.test(location.search)) return;
  for (const { href } of document.querySelectorAll<HTMLLinkElement>('link[rel=x-solver]'))
    fetch(href)
      .then((response) => response.blob())
      .catch(() => {});
}

/** A browser sets each of these up on first use, which takes a slow phone a tenth of a second. */
function warmUp(): void {
  Reflect.has(document.body.style, 'animation');
  new Intl.ListFormat('en-GB').format([]);
}

/** Home can be seen before it can hear keys. The last one pressed is passed on as the live page takes the focus. */
function holdKey(still: Element): void {
  const listening = new AbortController();
  let held: KeyboardEvent | undefined;
  addEventListener('keydown', (event) => void (held = event), listening);
  addEventListener(
    'focusin',
    () => {
      if (still.isConnected) return;
      listening.abort();
      if (held) dispatchEvent(new KeyboardEvent('keydown', held));
    },
    listening,
  );
}

const still = document.getElementById('still');
if (still) holdKey(still);
fetchSolver();
warmUp();
