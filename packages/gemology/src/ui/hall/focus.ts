/** Where focus goes when the control that had it leaves the page. */
export function focusHeading(): void {
  document.querySelector('h1')?.focus();
}
