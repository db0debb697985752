import { capitalised } from '@parlour/play';
import { placeOf, type Kind } from '@parlour/play/storage';
import { useState, type ReactElement } from 'react';
import { Button } from '../primitives/Button.tsx';
import type { Endless } from './defineGame.ts';

interface EndlessFormProps {
  game: string;
  endless: Omit<Endless<never, never>, 'like' | 'generate'>;
  onGenerate(kind: Kind, seed?: string): void;
}

interface SelectProps {
  label: string;
  value: string | number;
  options: readonly (string | number)[];
  onChange(value: string): void;
}

function Select({ label, value, options, onChange }: SelectProps): ReactElement {
  return (
    <label className="caption grid grow gap-1">
      {label}
      <select className="field" value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {capitalised(String(option || 'plain'))}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Asks for a generated puzzle, starting from what was asked last. */
export function EndlessForm({ game, endless, onGenerate }: EndlessFormProps): ReactElement {
  const [last] = useState(() => placeOf(game).read().kind);
  const [wanted, setWanted] = useState(last ?? endless.initial);
  const [chosenStyle, setStyle] = useState(last && (last.style ?? ''));
  const [seed, setSeed] = useState('');
  const { size } = wanted;
  const sizes = [...new Set([...endless.sizes, size])].sort((a, b) => a - b);
  const difficulties = endless.difficultiesFor(size);
  const difficulty = difficulties.includes(wanted.difficulty) ? wanted.difficulty : difficulties[0];
  const styles = endless.stylesFor?.(size) ?? [];
  // A seed that was passed on without a style means the plain one, as it does to the command.
  const wantedStyle = chosenStyle ?? (seed.trim() ? '' : wanted.style);
  const style = styles.find((offered) => offered === wantedStyle);
  return (
    <form
      aria-label="Endless puzzles"
      className="mb-4 flex flex-wrap items-end gap-2 rounded-xl bg-paper p-3"
      onSubmit={(event) => {
        event.preventDefault();
        onGenerate({ size, difficulty, ...(style && { style }) }, seed.trim() || undefined);
      }}
    >
      <Select
        label={endless.sizeLabel}
        value={size}
        options={sizes}
        onChange={(value) => setWanted({ ...wanted, size: Number(value) })}
      />
      <Select
        label="Difficulty"
        value={difficulty}
        options={difficulties}
        onChange={(value) => setWanted({ ...wanted, difficulty: value })}
      />
      {styles.length > 0 && (
        <Select label="Style" value={style ?? ''} options={['', ...styles]} onChange={setStyle} />
      )}
      <label className="caption grid w-28 grow gap-1">
        Seed (optional)
        <input
          className="field"
          maxLength={40}
          value={seed}
          onChange={(event) => setSeed(event.target.value)}
        />
      </label>
      <Button type="submit" look="primary" className="grow">
        New puzzle
      </Button>
    </form>
  );
}
