// Finds words for a player that no message holds, and so no translator will see.
import { parseSync, traverse, type NodePath } from '@babel/core';

const MACROS = /^(t|msg|plural|select|selectOrdinal|Trans|Plural|Select)$/;
/** Attributes and fields whose value is seen or heard. */
const WORDED =
  /^(aria-(label|(role)?description|valuetext)|alt|placeholder|title|label|brief|text|description)$/;
const A_WORD = /\p{L}{2}/u;
/** A capital and then words, or a word and then a full stop. Class names and codes have neither. */
const A_SENTENCE = /(^|\s)\p{Lu}\p{Ll}* \p{Ll}{2}|(^|\s)\p{L}{2,}[.!?](\s|$)/u;

const nameOf = (path: NodePath, key: string): string =>
  String((path.get(`${key}.name`) as NodePath).node ?? '');

function isExempt(path: NodePath): boolean {
  if (path.isTaggedTemplateExpression()) return MACROS.test(nameOf(path, 'tag'));
  if (path.isJSXElement()) return MACROS.test(nameOf(path, 'openingElement.name'));
  // An Error's own message is for developers.
  if (path.isNewExpression()) return nameOf(path, 'callee').endsWith('Error');
  return path.isCallExpression() && MACROS.test(nameOf(path, 'callee'));
}

/** Whether the value, or the branch of a condition that it is, goes straight to the screen or the announcer. */
function isShown(path: NodePath): boolean {
  const { parentPath: parent, key } = path;
  if (!parent || key === 'test') return false;
  if (parent.isConditionalExpression() || parent.isLogicalExpression() || parent.isJSXExpressionContainer())
    return isShown(parent);
  if (parent.isJSXAttribute()) return WORDED.test(nameOf(parent, 'name'));
  if (parent.isObjectProperty()) return WORDED.test(nameOf(parent, 'key'));
  if (parent.isCallExpression()) return key === 0 && /^announce(Refusal)?$/.test(nameOf(parent, 'callee'));
  return parent.isJSXElement() || parent.isJSXFragment();
}

/** A table's key and what a value is compared with are looked up, and never said. */
const isLookedUp = ({ key, parent }: NodePath): boolean =>
  key === 'key' || (parent.type === 'BinaryExpression' && /^[=!]==$/.test(parent.operator));

export function literalWords(source: string, filename: string): { line?: number; text: string }[] {
  const plugins = filename.endsWith('x') ? (['typescript', 'jsx'] as const) : (['typescript'] as const);
  const tree = parseSync(source, { filename, configFile: false, parserOpts: { plugins: [...plugins] } });
  const found: { line?: number; text: string }[] = [];
  function look(path: NodePath, text: string): void {
    if (isLookedUp(path)) return;
    const words = text.replaceAll('Parlour', '');
    if ((isShown(path) ? A_WORD : A_SENTENCE).test(words) && !path.findParent(isExempt))
      found.push({ line: path.node.loc?.start.line, text: text.trim() });
  }
  if (tree)
    traverse(tree, {
      JSXText: (path) => look(path, path.node.value),
      StringLiteral: (path) => look(path, path.node.value),
      TemplateLiteral: (path) => look(path, path.node.quasis.map(({ value }) => value.raw).join('…')),
    });
  return found;
}
