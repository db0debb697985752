// Expands Lingui's macros. Each English message is compiled where it stands, so that it comes and goes with
// the code that says it: a late dialog's words are late too, and English needs no catalogue.

import { fileURLToPath } from 'node:url';
import { transformAsync, traverse, types, type PluginObj } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';

import { getConfig } from '@lingui/conf';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

export const linguiConfig = getConfig({
  configPath: fileURLToPath(new URL('../lingui.config.js', import.meta.url)),
});

/** A hash's id, by `<part> <hash>`. One that has not been extracted yet keeps its hash, and stays English. */
export type Ids = Map<string, string>;

const compileInPlace = (part: string | undefined, ids?: Ids): PluginObj => ({
  visitor: {},
  post: ({ ast }) =>
    traverse(ast, {
      ObjectProperty({ node: { key, value }, node, parent }) {
        const isDescriptor = parent.leadingComments?.some((comment) => comment.value.includes('i18n'));
        if (!isDescriptor || !types.isIdentifier(key) || !types.isStringLiteral(value)) return;
        if (key.name === 'message') node.value = types.valueToNode(compileMessageOrThrow(value.value));
        if (key.name === 'id')
          node.value = types.stringLiteral(ids?.get(`${part} ${value.value}`) ?? value.value);
      },
    }),
});

export async function expand(
  source: string,
  filename: string,
  ids?: Ids,
): Promise<{ code: string; map: string }> {
  const part = /.*\/(\w+)\/src\//.exec(filename)?.[1];
  const { code, map } =
    (await transformAsync(source, {
      filename,
      configFile: false,
      sourceMaps: true,
      parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
      plugins: [[macros, { linguiConfig, stripMessageField: false }], compileInPlace(part, ids)],
    })) ?? {};
  return { code: code ?? source, map: JSON.stringify(map) };
}
