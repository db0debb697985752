import { t } from '@lingui/core/macro';
import { starsAt, stylesAt, wholeRange, type Kind, type Options } from '@parlour/play';
import { placeOf } from '@parlour/play/storage';
import { capitalised, nameOption } from '@parlour/play/words';
import { useState, type ReactElement } from 'react';
import { Button, Select } from '../primitives/controls.tsx';
import type { View } from './view.ts';

interface KindFieldsProps {
  /** Of a game that has options. */
  view: View;
  kind: Kind;
  /** Where not the game's short list. */
  sizes?: readonly number[];
  onChange(kind: Kind, field: keyof Kind): void;
}

const named = (option: string): [string, string] => [option, capitalised(nameOption(option))];

/** The size, difficulty and style of a puzzle to generate, for Levels, print and races alike. */
export function KindFields({ view, kind, sizes, onChange }: KindFieldsProps): ReactElement {
  const options = view.options as Options;
  const starred = options.stars ?? {};
  const range = kind.stars
    ? wholeRange(starred[kind.stars])
    : (sizes ?? options.listed ?? wholeRange(options.sizes));
  const offered = new Set([...range, kind.size]);
  const styles = kind.stars ? [] : stylesAt(options, kind.size);
  const stars = starsAt(options, kind.size);

  const changing =
    (field: keyof Kind) =>
    (value: string): void => {
      const isNumber = field === 'size' || field === 'stars';
      const { style, stars: count = 1, ...plain } = { ...kind, [field]: isNumber ? Number(value) : value };
      if (count > 1) return onChange({ ...plain, stars: count }, field);
      onChange(style && stylesAt(options, plain.size).includes(style) ? { ...plain, style } : plain, field);
    };

  return (
    <>
      <Select
        label={view.words.size ?? t`Size`}
        value={kind.size}
        options={[...offered].sort((a, b) => a - b).map((size) => [size, size])}
        onChange={changing('size')}
      />
      <Select
        label={t`Difficulty`}
        value={kind.difficulty}
        options={options.difficulties.map(named)}
        onChange={changing('difficulty')}
      />
      {stars.length > 0 && (
        <Select
          label={t`Stars`}
          value={kind.stars ?? 1}
          options={[1, ...stars].map((count) => [count, count])}
          onChange={changing('stars')}
        />
      )}
      {styles.length > 0 && (
        <Select
          label={t`Style`}
          value={kind.style ?? 'plain'}
          options={['plain', ...styles].map(named)}
          onChange={changing('style')}
        />
      )}
    </>
  );
}

/** Asks for a generated puzzle, starting from what was asked last. */
export function EndlessForm({
  view,
  onGenerate,
}: {
  view: View;
  onGenerate(kind: Kind, seed?: string): void;
}): ReactElement {
  const [last] = useState(() => placeOf(view.saves.game).read().kind);
  const [wanted, setWanted] = useState(last ?? (view.options as Options).usual);
  const [hasChosenStyle, setChosenStyle] = useState(last !== undefined);
  const [seed, setSeed] = useState('');
  // A seed that was passed on without a style means the plain one, as it does to the command.
  const kind =
    seed.trim() && !hasChosenStyle && wanted.style
      ? { size: wanted.size, difficulty: wanted.difficulty }
      : wanted;

  return (
    <form
      aria-label={t`Endless puzzles`}
      className="mb-4 flex flex-wrap items-end gap-2 rounded-xl bg-paper p-3"
      onSubmit={(event) => {
        event.preventDefault();
        onGenerate(kind, seed.trim() || undefined);
      }}
    >
      <KindFields
        view={view}
        kind={kind}
        onChange={(next, field) => {
          setWanted(next);
          if (field === 'style') setChosenStyle(true);
        }}
      />
      <label className="caption grid w-28 grow gap-1">
        {t`Seed (optional)`}
        <input
          className="field"
          maxLength={40}
          value={seed}
          onChange={(event) => setSeed(event.target.value)}
        />
      </label>
      <Button type="submit" look="primary" className="grow">
        {t`New puzzle`}
      </Button>
    </form>
  );
}
