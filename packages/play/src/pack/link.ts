// A pack as the text after a link's `#`: `1.<length>.<gzip in base64url>z`. The length says where the data ends,
// whatever is stuck to it, and gzip's CRC that it is unchanged. The last letter is for chats that drop a `-` or `_`.
import { inputError, isInputError } from '../input.ts';
import { squeeze, unsqueeze } from '../squeeze.ts';
import { packFault, packIn, type Pack } from './pack.ts';

const VERSION = 1;

export async function packLink({ title, puzzles }: Pack): Promise<string> {
  const data = await squeeze(JSON.stringify({ title, puzzles }), 'gzip');
  return `${VERSION}.${data.length}.${data}z`;
}

/** Without the escapes, line breaks and quoting that mail puts within a link. */
const bare = (text: string): string =>
  text
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[^\w.-]/g, '');

/** The very pack that was sent, with its puzzles still to be checked, or an `InputError`. */
export async function unpackLink(text: string): Promise<Pack> {
  const [, version, length, rest = ''] = /^(\d+)\.(\d+)\.(.*)/.exec(bare(text)) ?? [];
  if (Number(version) > VERSION) throw packFault({ code: 'newer-pack-link' });
  try {
    if (rest.length >= Number(length))
      return packIn(JSON.parse(await unsqueeze(rest.slice(0, Number(length)), 'gzip')));
  } catch (error) {
    if (isInputError(error)) throw error;
  }
  throw inputError({ code: 'damaged-link' });
}
