import type { ReactElement } from 'react';

/** The rosette of those who have passed the Test. Without a `label` it is decoration. */
export function Badge({ label, className = 'size-5' }: { label?: string; className?: string }): ReactElement {
  return (
    <svg
      viewBox="0 0 48 48"
      className={`inline-block flex-none ${className}`}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <path d="m15 28-6 16 8-2 4 6 5-16zm18 0 6 16-8-2-4 6-5-16z" fill="#b3304a" />
      <circle
        cx="24"
        cy="19"
        r="15.5"
        fill="#f5c451"
        stroke="#c48a1a"
        strokeWidth="5"
        strokeDasharray="0 6.085"
        strokeLinecap="round"
      />
      <circle cx="24" cy="19" r="15" fill="#f5c451" />
      <circle cx="24" cy="19" r="12.5" fill="#fde7a8" stroke="#c48a1a" />
      <path d="M19.5 12h9l4 5L24 28l-8.5-11z" fill="#7a4fd0" />
      <path d="M15.5 17h17L24 28z" fill="#5b34ad" />
      <path d="m24 12 3.5 5L24 28l-3.5-11z" fill="#b79af5" />
    </svg>
  );
}
