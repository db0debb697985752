import { t } from '@lingui/core/macro';
import { PageFrame } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { catalogue } from '../catalogue.ts';

export default function NotFoundPage(): ReactElement {
  return (
    <PageFrame
      title={t`Page not found`}
      lead={t`Nothing lives at this address. The link may have been cut short; the games are all here.`}
    >
      <ul className="flex flex-wrap gap-2">
        {[{ id: '', title: t`All games` }, ...catalogue].map(({ id, title }) => (
          <li key={id}>
            <Link href={`/${id}`} className="button button-plain">
              {title}
            </Link>
          </li>
        ))}
      </ul>
    </PageFrame>
  );
}
