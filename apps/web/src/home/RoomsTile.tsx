import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { Link } from 'wouter';

const FRIENDS = [
  { x: 78, y: 84, colour: '#e8705f' },
  { x: 150, y: 62, colour: '#f2bd4a' },
  { x: 222, y: 84, colour: '#6fb3e8' },
];

/** Three pawns round a table. */
function Picture(): ReactElement {
  return (
    <svg viewBox="0 0 300 200" aria-hidden="true">
      <path d="M0 0h300v200H0z" fill="#3b2a4d" />
      <path d="M128 0h44l118 170H10z" fill="#ffe9b0" opacity="0.14" />
      {FRIENDS.map(({ x, y, colour }) => (
        <g key={x} transform={`translate(${x} ${y})`} fill={colour}>
          <circle r="19" />
          <path d="M-10 14h20l20 62h-60z" />
        </g>
      ))}
      <ellipse cx="150" cy="166" rx="128" ry="42" fill="#6b4423" />
      <ellipse cx="150" cy="158" rx="128" ry="40" fill="#b07a45" />
      <path d="M122 134h56l18 44h-92z" fill="#fff6df" />
      <path d="M122 134h28v20h-36zm28 20h36l10 24h-46z" fill="#2f8570" />
    </svg>
  );
}

export function RoomsTile(): ReactElement {
  return (
    <li className="tile">
      <div className="tile-picture">
        <Picture />
      </div>
      <div className="tile-words">
        <h2>{t`Rooms`}</h2>
        <p>{t`Race friends or a class, and compare your dailies.`}</p>
        <Link
          data-stop
          href="/room"
          className="button button-plain static after:absolute after:inset-0 active:translate-none"
        >
          {t`Play together`}
        </Link>
      </div>
    </li>
  );
}
