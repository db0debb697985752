// A cell's name says where it is, in the game's own terms, and a screen reader would add its own count:
// "8,8 empty, row 9, column 9". Blank index texts stop that. They are ARIA 1.3, which audits do not yet
// accept as attributes, so a cell has them as an element's own defaults.

const TAG = 'board-cell';

function define(): void {
  class BoardCell extends HTMLElement {
    constructor() {
      super();
      Object.assign(this.attachInternals?.() ?? {}, { ariaRowIndexText: ' ', ariaColIndexText: ' ' });
    }
  }
  customElements.define(TAG, BoardCell);
}

if (globalThis.customElements && !customElements.get(TAG)) define();

export const CellElement = TAG as 'div';
