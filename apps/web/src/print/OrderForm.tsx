import { t } from '@lingui/core/macro';
import { wholeRange } from '@parlour/play';
import { KindFields, Select, type GameEntry, type View } from '@parlour/ui';
import type { ComponentProps, ReactElement } from 'react';
import { LONGEST_SEED, MOST_PUZZLES, MOST_A_PAGE, PAPER_SIZES, type Order } from './order.ts';

interface OrderFormProps {
  games: GameEntry[];
  view: View;
  order: Order;
  onGame(game: string): void;
  onChange(change: Partial<Record<keyof Order, string | number>>): void;
}

export function OrderForm({ games, view, order, onGame, onChange }: OrderFormProps): ReactElement {
  // What is typed counts once it is finished, so that no half-typed value is made or refused.
  function typed(name: 'count' | 'seed', label: string, props: ComponentProps<'input'>): ReactElement {
    const value = String(order[name]);
    const commit = (field: HTMLInputElement): void => onChange({ [name]: field.value.trim() });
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
      aria-label={t`What to print`}
      className="card grid grid-cols-2 gap-3 p-3 sm:grid-cols-4 lg:grid-cols-2"
    >
      <Select
        label={t`Game`}
        value={view.saves.game}
        options={games.map(({ id, title }) => [id, title])}
        onChange={onGame}
      />
      <KindFields
        view={view}
        kind={order}
        sizes={view.options && wholeRange(view.options.sizes)}
        onChange={({ size, difficulty, style, stars }) => onChange({ size, difficulty, style, stars })}
      />
      {typed('count', t`Count, up to ${MOST_PUZZLES}`, { inputMode: 'numeric' })}
      {typed('seed', t`Seed`, { maxLength: LONGEST_SEED, autoCapitalize: 'none', spellCheck: false })}
      <Select
        label={t`Puzzles a page`}
        value={order.per}
        options={wholeRange([1, MOST_A_PAGE]).map((per) => [per, per])}
        onChange={(per) => onChange({ per })}
      />
      <Select
        label={t`Paper`}
        value={order.paper}
        options={Object.entries(PAPER_SIZES)}
        onChange={(paper) => onChange({ paper })}
      />
    </form>
  );
}
