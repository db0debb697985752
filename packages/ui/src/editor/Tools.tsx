import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { chordLabel } from '../keys/chord.ts';
import { useKeysOf } from '../keys/Commands.ts';

interface Tool extends ComponentProps<'button'> {
  name: string;
  art: ReactNode;
  /** Left out for a button that acts at once. */
  isInHand?: boolean;
  /** The command whose key it shows. */
  command?: string;
}

function ToolButton({
  name,
  art,
  isInHand,
  command = '',
  hasCaption,
  ...rest
}: Tool & { hasCaption?: boolean }): ReactElement {
  const [chord] = useKeysOf(command);
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-pressed={isInHand}
      data-key={chord && chordLabel(chord)}
      {...rest}
    >
      {art}
      {hasCaption && <small>{name}</small>}
    </button>
  );
}

/** What a tap on the board can do. On a phone only a few tools have room for `captions`. */
export function Tools({
  label,
  tools,
  captions,
}: {
  label: string;
  tools: Tool[];
  captions?: boolean;
}): ReactElement {
  return (
    <div role="group" aria-label={label} className="editor-tools" data-captions={captions}>
      {tools.map((tool, at) => (
        <ToolButton key={at} {...tool} hasCaption={captions} />
      ))}
    </div>
  );
}
