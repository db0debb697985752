/** Where time enters: calls `advance` each frame with the milliseconds gone by. Returns a function that stops it. */
export function everyFrame(advance: (elapsedMs: number) => void): () => void {
  let last = performance.now();
  let frame = requestAnimationFrame(function onFrame(now) {
    frame = requestAnimationFrame(onFrame);
    const elapsed = Math.max(0, now - last);
    last += elapsed;
    advance(elapsed);
  });
  return () => cancelAnimationFrame(frame);
}
