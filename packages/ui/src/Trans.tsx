import type { TransProps } from '@lingui/react';
import { TransNoContext } from '@lingui/react/server';
import { i18n } from '@parlour/play/language';
import type { ReactElement } from 'react';

/**
 * Lingui would take a tag in a user's text for one of the message's own.
 * @public The macro of this name calls it.
 */
export function Trans({ values = {}, ...message }: TransProps): ReactElement {
  const inert = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' && value.includes('<') ? <>{value}</> : value,
  ]);
  return <TransNoContext {...message} values={Object.fromEntries(inert)} lingui={{ i18n }} />;
}
