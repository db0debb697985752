import { CommandButton } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { Lesson } from '../ecs/traits.ts';

/** Steps through the last hint's reasons, and then back to the real table. */
export function ShowWhy(): ReactNode {
  const lesson = useTrait(useWorld(), Lesson);
  if (!lesson) return null;
  const { slides, shown } = lesson;
  return (
    <CommandButton command="explain">
      {shown === 0 ? 'Show why' : shown < slides.length ? 'Next step' : 'Back to the game'}
    </CommandButton>
  );
}
