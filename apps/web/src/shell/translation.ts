// A browser's translator swaps text nodes for <font> elements. React goes on changing the nodes that it made,
// so figures go stale, and it throws on finding them gone. So they are put back just before React touches
// them, and the translator then translates the new text.

/** For each translated element, its children as React left them. */
const originals = new WeakMap<Node, Node[]>();
const homes = new WeakMap<Node, Node>();

const isFont = (node: Node): boolean => node.nodeName === 'FONT';

function putBack(parent: Node | undefined): void {
  const children = parent && originals.get(parent);
  if (!children) return;
  originals.delete(parent);
  const fonts = [...parent.childNodes].filter(isFont);
  for (const font of fonts) font.remove();
  // With none left, React has replaced all of the element's text by itself.
  if (fonts.length === 0) return;
  children.reduceRight<Node | null>((next, child) => {
    if (child instanceof Text && child.parentNode !== parent) parent.insertBefore(child, next);
    return child.parentNode === parent ? child : next;
  }, null);
}

let isGuarded = false;

function guardEdits(): void {
  isGuarded = true;
  for (const name of ['appendChild', 'insertBefore', 'removeChild'] as const) {
    const edit = Node.prototype[name];
    Object.defineProperty(Node.prototype, name, {
      value(this: Node, ...nodes: Node[]): unknown {
        if (!isFont(nodes[0])) putBack(this);
        return Reflect.apply(edit, this, nodes);
      },
    });
  }
}

/** Plays a batch of changes backwards, to find what an element held before it. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  return changes.reduceRight<Node[]>(
    (after, { target, addedNodes, removedNodes, previousSibling }) => {
      if (target !== parent) return after;
      const kept = after.filter((node) => ![...addedNodes].includes(node));
      return kept.toSpliced(previousSibling ? kept.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    },
    [...parent.childNodes],
  );
}

export function surviveTranslation(): void {
  const textWatcher = new MutationObserver((changes) =>
    changes.forEach(({ target }) => putBack(homes.get(target))),
  );
  new MutationObserver((changes) => {
    const translated = changes.filter(
      ({ addedNodes, target }) => !isFont(target) && [...addedNodes].some(isFont),
    );
    for (const parent of new Set(translated.map(({ target }) => target))) {
      if (!isGuarded) guardEdits();
      const children = originals.get(parent) ?? childrenBefore(parent, changes);
      originals.set(parent, children);
      for (const text of children.filter((child) => child instanceof Text)) {
        homes.set(text, parent);
        textWatcher.observe(text, { characterData: true });
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}
