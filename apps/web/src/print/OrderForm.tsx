import { capitalised } from '@parlour/play';
import type { GameEntry } from '@parlour/ui';
import type { ComponentProps, ReactElement } from 'react';
import {
  LONGEST_SEED,
  MOST_PUZZLES,
  PAPER_SIZES,
  PER_PAGE,
  sizesOf,
  type Generator,
  type Order,
} from './order.ts';

interface OrderFormProps {
  games: GameEntry[];
  game: string;
  generator: Generator;
  order: Order;
  onChange(name: keyof Order | 'game', value: string): void;
}

const named = (values: readonly (string | number)[]): string[][] =>
  values.map((value) => [String(value), capitalised(String(value || 'plain'))]);

export function OrderForm({ games, game, generator, order, onChange }: OrderFormProps): ReactElement {
  const values = { ...order, game };
  const styles = generator.stylesFor?.(order.size) ?? [];

  const select = (name: keyof typeof values, label: string, options: string[][]): ReactElement => (
    <label className="caption grid gap-1">
      {label}
      <select className="field" value={values[name]} onChange={({ target }) => onChange(name, target.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );

  // What is typed counts once it is finished, so that no half-typed value is made or refused.
  function typed(name: 'count' | 'seed', label: string, props: ComponentProps<'input'>): ReactElement {
    const value = String(order[name]);
    const commit = (field: HTMLInputElement): void => onChange(name, field.value.trim());
    return (
      <label className="caption grid gap-1">
        {label}
        <input
          ref={(field) => void (field && field !== document.activeElement && (field.value = value))}
          className="field"
          onBlur={({ currentTarget }) => currentTarget.value !== value && commit(currentTarget)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget)}
          {...props}
        />
      </label>
    );
  }

  return (
    <form
      aria-label="What to print"
      className="card grid grid-cols-2 gap-3 p-3 sm:grid-cols-4 lg:grid-cols-2"
    >
      {select(
        'game',
        'Game',
        games.map(({ id, title }) => [id, title]),
      )}
      {select('size', generator.sizeLabel, named(sizesOf(generator)))}
      {select('difficulty', 'Difficulty', named(generator.difficultiesFor(order.size)))}
      {select('style', 'Style', named(['', ...styles]))}
      {typed('count', `Count, up to ${MOST_PUZZLES}`, { inputMode: 'numeric' })}
      {typed('seed', 'Seed', { maxLength: LONGEST_SEED, autoCapitalize: 'none', spellCheck: false })}
      {select('per', 'Puzzles a page', named(PER_PAGE))}
      {select('paper', 'Paper', Object.entries(PAPER_SIZES))}
    </form>
  );
}
