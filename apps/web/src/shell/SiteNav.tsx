import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { pageAt } from '../pages.ts';

const LINKS = { '/daily': 'Daily', '/room': 'Rooms', '/statistics': 'Statistics', '/settings': 'Settings' };

export function SiteNav(): ReactElement {
  const here = pageAt(useLocation()[0]).path;
  // Home keeps its first screen simple, and names rooms at its foot.
  const links = Object.entries(LINKS).filter(([path]) => here !== '/' || path !== '/room');
  return (
    <nav aria-label="Parlour" className="flex flex-wrap justify-end">
      {links.map(([path, label]) => (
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
