import { capitalised } from '@parlour/play';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Button } from '../primitives/Button.tsx';
import { freshSeed } from '../session/freshSeed.ts';
import { useToday } from '../session/useToday.ts';

interface EndlessRequest<Difficulty> {
  size: number;
  difficulty: Difficulty;
  seed: string;
}

interface EndlessFormProps<Difficulty> {
  game: string;
  sizeLabel: string;
  sizes: readonly number[];
  difficultiesFor(size: number): readonly Difficulty[];
  initial: { size: number; difficulty: Difficulty };
  onGenerate(request: EndlessRequest<Difficulty>): void;
  /** Called on following the link to today's puzzle. */
  onLeave?(): void;
}

/** Asks for a generated puzzle, and points to today's. */
export function EndlessForm<Difficulty extends string>(props: EndlessFormProps<Difficulty>): ReactElement {
  const [size, setSize] = useState(props.initial.size);
  const [wanted, setWanted] = useState<string>(props.initial.difficulty);
  const [seed, setSeed] = useState('');
  const today = useToday();
  const difficulties = props.difficultiesFor(size);
  const difficulty = difficulties.find((offered) => offered === wanted) ?? difficulties[0];
  return (
    <form
      aria-label="Endless puzzles"
      className="mb-4 flex flex-wrap items-end gap-2 rounded-xl bg-paper p-3"
      onSubmit={(event) => {
        event.preventDefault();
        props.onGenerate({ size, difficulty, seed: seed.trim() || freshSeed() });
      }}
    >
      <label className="caption grid gap-1">
        {props.sizeLabel}
        <select className="field" value={size} onChange={(event) => setSize(Number(event.target.value))}>
          {props.sizes.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      </label>
      <label className="caption grid gap-1">
        Difficulty
        <select className="field" value={difficulty} onChange={(event) => setWanted(event.target.value)}>
          {difficulties.map((option) => (
            <option key={option} value={option}>
              {capitalised(option)}
            </option>
          ))}
        </select>
      </label>
      <label className="caption grid w-28 gap-1">
        Seed (optional)
        <input
          className="field"
          maxLength={40}
          value={seed}
          onChange={(event) => setSeed(event.target.value)}
        />
      </label>
      <Button type="submit" look="primary">
        New puzzle
      </Button>
      <Link
        href={`/${props.game}?daily=${today}`}
        className="button button-plain sm:ml-auto"
        onClick={props.onLeave}
      >
        Today’s puzzle
      </Link>
    </form>
  );
}
