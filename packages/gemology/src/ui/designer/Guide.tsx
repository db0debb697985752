import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';

export default function Guide(): ReactElement {
  return (
    <>
      <p>{t`Most layouts cannot be cleared, so a design opens only once you have solved it yourself.`}</p>
      <ol>
        <li>
          <Trans>
            <b>Edit.</b> Cycle a slot through the kinds, or paint with one. A gem with nothing under it, a
            kind with only one or two gems and a line that is already matched are faults, each marked on the
            table.
          </Trans>
        </li>
        <li>
          <Trans>
            <b>Solve as designer.</b> The swaps that you take become the allowance, which you may raise. The
            adviser says if it can be done in fewer, but never how. Once solved here, a table counts as helped
            when you play it.
          </Trans>
        </li>
        <li>
          <Trans>
            <b>Open the test.</b> You get a link that anyone can play, and the design goes to the hall to be
            judged. Going back to edit closes it, until you solve it again.
          </Trans>
        </li>
      </ol>
      <p>{t`Every draft is saved as you work, and listed in My boards. The menu exports and imports designs as text.`}</p>
    </>
  );
}
