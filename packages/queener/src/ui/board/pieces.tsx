import type { ReactElement, SVGProps } from 'react';
import './pieces.css';

type PieceProps = SVGProps<SVGSVGElement>;

export function Crown(props: PieceProps): ReactElement {
  return (
    <svg viewBox="0 0 100 100" className="queener-piece queener-crown" aria-hidden="true" {...props}>
      <path d="M25 62 30 30 50 54 70 30 75 62z" fill="var(--gold-deep)" />
      <path d="M23 71 13 37q12 15 22 15 11-7 15-29 4 22 15 29 10 0 22-15L77 71z" fill="var(--gold)" />
      <path d="M50 31q4 16 14 23 10 1 18-7l-7 22H50z" fill="var(--gold-shade)" stroke="none" />
      <rect x="20" y="70" width="60" height="13" rx="5" fill="var(--gold-light)" />
      <path d="m50 48 6 8-6 8-6-8z" fill="var(--jewel)" strokeWidth="2" />
      <path d="M34 76.5h0m16 0h0m16 0h0" strokeWidth="4.5" />
      <g fill="var(--pearl)">
        <circle cx="13" cy="34" r="5.5" />
        <circle cx="50" cy="19" r="6.5" />
        <circle cx="87" cy="34" r="5.5" />
      </g>
    </svg>
  );
}

export function Cross(props: PieceProps): ReactElement {
  return (
    <svg viewBox="0 0 100 100" className="queener-piece queener-cross" aria-hidden="true" {...props}>
      <path d="m38 38 24 24m0-24L38 62" />
    </svg>
  );
}

/** Where a wrong queen fell. */
export function Blot(props: PieceProps): ReactElement {
  return (
    <svg viewBox="0 0 100 100" className="queener-piece queener-blot" aria-hidden="true" {...props}>
      <circle cx="50" cy="50" r="29" />
      <path d="m39 39 22 22m0-22L39 61" />
    </svg>
  );
}
