import type { ReactElement, ReactNode } from 'react';
import './pictures.css';

/** A game's rules, for Help: each a decorative picture that fills a 3:2 box, and one sentence. */
export function Pictures({
  className = '',
  rules,
}: {
  className?: string;
  rules: [picture: ReactNode, sentence: string][];
}): ReactElement {
  return (
    <div className={`rule-pictures ${className}`}>
      {rules.map(([picture, sentence]) => (
        <div key={sentence}>
          <div aria-hidden="true">{picture}</div>
          <p>{sentence}</p>
        </div>
      ))}
    </div>
  );
}
