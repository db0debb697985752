// Expands Lingui's macros. Each English message is compiled where it stands, so that it comes and goes with
// the code that says it: a late dialog's words are late too, and English needs no catalogue.
import type { LoadHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { transformAsync, traverse, types, type PluginObj } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { getConfig } from '@lingui/conf';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';

const linguiConfig = getConfig({
  configPath: fileURLToPath(new URL('../lingui.config.js', import.meta.url)),
});
const USES_MACROS = /from ?['"]@lingui\/\w+\/macro/;

const compileInPlace: PluginObj = {
  visitor: {},
  post: ({ ast }) =>
    traverse(ast, {
      ObjectProperty({ node, parent }) {
        const isDescriptor = parent.leadingComments?.some(({ value }) => value.includes('i18n'));
        if (
          isDescriptor &&
          types.isIdentifier(node.key, { name: 'message' }) &&
          types.isStringLiteral(node.value)
        )
          node.value = types.valueToNode(compileMessageOrThrow(node.value.value));
      },
    }),
};

async function expand(source: string, filename: string): Promise<{ code: string; map: string }> {
  const { code, map } =
    (await transformAsync(source, {
      filename,
      configFile: false,
      sourceMaps: true,
      parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
      plugins: [[macros, { linguiConfig, stripMessageField: false }], compileInPlace],
    })) ?? {};
  return { code: code ?? source, map: JSON.stringify(map) };
}

/** For Vite and Vitest. */
export const messages: Plugin = {
  name: 'messages',
  enforce: 'pre',
  transform: { filter: { code: USES_MACROS }, handler: (code, id) => expand(code, id.split('?')[0]) },
};

/** For Node itself, through `run-source.js`. */
export const load: LoadHook = async (url, context, nextLoad) => {
  const loaded = await nextLoad(url, context);
  const code = url.includes('/src/') ? String(loaded.source) : '';
  return USES_MACROS.test(code) ? { ...loaded, source: (await expand(code, url)).code } : loaded;
};
