import type { Day } from '@parlour/play';
import type { Result } from '@parlour/play/storage';
import type { ReactElement } from 'react';
import { copyText } from '../feedback/clipboard.ts';
import { useLinkTo } from '../frame/links.ts';
import { Button } from '../primitives/Button.tsx';

interface DailyResultProps {
  game: string;
  title: string;
  day: Day;
  result: Result;
}

/** Copies a result to paste to friends. It tells how the daily went, never how it is solved. */
export function DailyResultButton({ game, title, day, result }: DailyResultProps): ReactElement {
  const linkTo = useLinkTo();
  const remark = result.assisted ? ', with help' : result.perfect ? ' ★' : '';
  const beat = `${result.score}-${result.assisted ? 'helped' : 'unaided'}`;
  const text = `Parlour · ${title} · ${day}\n${result.summary}${remark}\n${linkTo(`/${game}`, { daily: day, beat })}`;
  return (
    <Button icon="share" onClick={() => void copyText(text, 'Result')}>
      Copy result
    </Button>
  );
}
