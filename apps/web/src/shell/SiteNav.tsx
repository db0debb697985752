import { t } from '@lingui/core/macro';
import { plainPath } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';

const LINKS = {
  '/daily': t`Daily`,
  '/room': t`Rooms`,
  '/statistics': t`Statistics`,
  '/settings': t`Settings`,
};

export function SiteNav(): ReactElement {
  const here = plainPath(useLocation()[0]);
  return (
    <nav aria-label={t`Parlour`} className="flex flex-wrap justify-end">
      {Object.entries(LINKS).map(([path, label]) => (
        <Link
          key={path}
          href={path}
          aria-current={path === here ? 'page' : undefined}
          className={`button button-quiet underline-offset-4 ${path === here ? 'underline' : ''}`}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
