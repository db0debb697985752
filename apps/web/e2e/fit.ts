import { expect } from './fixtures.ts';

/** Runs in the page, over the dialog on top or else all of it. Each fault is a line that names its element. */
function survey() {
  const SLACK = 1.5;
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = { cutOff: [], tooSmall: [] };
  const note = (kind, element, fault) =>
    faults[kind].push(
      `${fault}: <${element.localName}> ${(element.ariaLabel ?? element.textContent).trim().slice(0, 40)}`,
    );
  const boxesRound = (element) =>
    element && root.contains(element) ? [element, ...boxesRound(element.parentElement)] : [];
  // What is only for the ear is clipped on purpose, and a sheet of paper is drawn to scale.
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.sheet, .loading') &&
    boxesRound(element).every((box) => getComputedStyle(box).clipPath !== 'inset(50%)');

  function checkRoom(element, { left, right, top, bottom }) {
    if (left < -SLACK || right > document.documentElement.clientWidth + SLACK)
      return note('cutOff', element, 'off the screen');
    // A font's box is taller than its letters.
    const leeway = (bottom - top) / 4;
    let scrolls = false;
    for (const box of boxesRound(element)) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const isControl = box.matches('button, .button');
      if ((isControl || overflowX !== 'visible') && (left < edge.left - SLACK || right > edge.right + SLACK))
        return note('cutOff', element, 'too wide for its box');
      scrolls ||= overflowY === 'auto';
      if (
        !scrolls &&
        (isControl || overflowY !== 'visible') &&
        (top + leeway < edge.top || bottom - leeway > edge.bottom)
      )
        return note('cutOff', element, 'too tall for its box');
    }
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || element.closest('svg, select, textarea') || !isSeen(element)) continue;
    const range = new Range();
    range.selectNodeContents(texts.currentNode);
    checkRoom(element, range.getBoundingClientRect());
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 12) note('tooSmall', element, `${size} px text`);
  }

  for (const control of root.querySelectorAll('a, button, input, select, textarea, summary, [role=option]')) {
    const target = control.matches('[type=checkbox], [type=radio], [type=file]')
      ? (control.closest('label') ?? control)
      : control;
    if (!isSeen(target) || target.closest('[role=grid]:not(table)')) continue;
    checkRoom(target, target.getBoundingClientRect());
    // A link may be stretched over its card, or be some words of a sentence.
    const isStretched = getComputedStyle(target, '::after').inset === '0px';
    const isInSentence =
      getComputedStyle(target).display === 'inline' &&
      [...target.parentNode.childNodes].some((node) => node instanceof Text && node.data.trim());
    const { offsetWidth: width, offsetHeight: height } = isStretched ? target.offsetParent : target;
    if (Math.min(width, height) < 44 && !isInSentence) note('tooSmall', target, `${width}×${height} target`);
  }

  const { scrollWidth, clientWidth } = root === document.body ? document.documentElement : root;
  if (scrollWidth > clientWidth) note('cutOff', root, `${scrollWidth} px wide`);
  return faults;
}

/** No text or control runs off the screen, out of its button, or under an edge that it cannot be scrolled from. */
export async function expectNothingCutOff(page, where = page.url()) {
  expect.soft((await page.evaluate(survey)).cutOff, where).toEqual([]);
}

/** No text is under 12 px, and no target outside a board is under 44. */
export async function expectNothingTooSmall(page, where = page.url()) {
  expect.soft((await page.evaluate(survey)).tooSmall, where).toEqual([]);
}
