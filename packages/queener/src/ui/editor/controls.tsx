import { t } from '@lingui/core/macro';
import { wholeRange } from '@parlour/play';
import { announce, Button, Choice, CommandButton, Icon, Select } from '@parlour/ui';
import { Tools } from '@parlour/ui/editor';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { FormEvent, ReactElement, ReactNode } from 'react';
import { Brush, draftActions, Proposal, solutionsIn, type Tool } from '../../ecs/drafting.ts';
import { MAX_SIZE, MAX_STARS, MIN_SIZE, regionLetter } from '../../rules/board.ts';
import { legible, MAX_CREDIT_LENGTH, tidyCredit } from '../../rules/credits.ts';
import { TWO_STAR_SIZES } from '../../rules/offered.ts';
import { UNPAINTED, unusedRegions, type Draft } from '../../rules/play/draft.ts';
import { coloursOf } from '../library/myBoards.tsx';
import type { QueenerDesk } from './editor.ts';

interface BrushesProps {
  draft: Draft;
  colours: readonly string[];
  onPick(region: number): void;
}

export function Brushes({ draft, colours, onPick }: BrushesProps): ReactElement {
  const chosen = useTrait(useWorld(), Brush)?.region;
  const unused = unusedRegions(draft);
  const tools = [...colours.keys(), UNPAINTED].map((region) => {
    const [letter, isUnused] = [regionLetter(region), unused.includes(region)];
    return {
      name: region === UNPAINTED ? t`Erase` : isUnused ? t`Region ${letter}, unused` : t`Region ${letter}`,
      art: region === UNPAINTED ? <Icon name="close" /> : letter,
      isInHand: region === chosen,
      className: isUnused ? 'queener-unused' : undefined,
      style: { background: colours[region] ?? '#fff' },
      onClick: () => onPick(region),
    };
  });
  return <Tools label={t`Region to paint`} tools={tools} />;
}

const TOOLS: { value: Tool; label: string }[] = [
  { value: 'cell', label: t`Paints` },
  { value: 'patch', label: t`Fills` },
  { value: 'lock', label: t`Locks` },
];

const SIZES = wholeRange([MIN_SIZE, MAX_SIZE]).map((size): [number, string] => [size, `${size}×${size}`]);

const STARS = wholeRange([1, MAX_STARS]).map((stars): [number, number] => [stars, stars]);

interface OptionsProps {
  draft: Draft;
  resize(size: number): void;
  setStars(stars: number): void;
}

export function Options({ draft: { size, stars }, resize, setStars }: OptionsProps): ReactElement {
  const { changeBrush } = useActions(draftActions);
  const tool = useTrait(useWorld(), Brush)?.tool ?? 'cell';
  return (
    <div className="flex flex-wrap gap-2 *:flex-auto">
      <Choice
        label={t`A tap`}
        value={tool}
        options={TOOLS}
        onChange={(value) => changeBrush({ tool: value })}
      />
      <Select label={t`Size`} value={size} options={SIZES} onChange={(value) => resize(Number(value))} />
      {(stars || size >= TWO_STAR_SIZES[0]) && (
        <Select
          label={t`Stars`}
          value={stars ?? 1}
          options={STARS}
          onChange={(value) => setStars(Number(value))}
        />
      )}
    </div>
  );
}

/** What there is to do about the verdict: settle doubts, ask for a repair, or answer the one proposed. */
export function Offers({ desk: { state, finding } }: { desk: QueenerDesk }): ReactNode {
  const isProposed = Boolean(useTrait(useWorld(), Proposal)?.changes.length);
  // Keys, so that a button that gives way to another is a new one, which a second tap passes over.
  const button = (command: string, label: string, look?: 'primary'): ReactNode => (
    <CommandButton key={command} command={command} look={look}>
      {label}
    </CommandButton>
  );
  if (isProposed)
    return [
      button('apply', t`Apply`, 'primary'),
      button('unique', t`Another`),
      button('discard', t`Discard`),
    ];
  if (state.doubts.length > 0)
    return [button('confirm', t`Confirm cell`), button('confirmAll', t`Confirm all`)];
  return (solutionsIn(finding)?.length ?? 1) !== 1 && button('unique', t`Make it unique`);
}

const NAMES = [
  ['name', t`Title`],
  ['author', t`Author`],
] as const;

export function DetailsForm({ desk, close }: { desk: QueenerDesk; close(): void }): ReactElement {
  const { state, sheet } = desk;

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [name, author] = NAMES.map(([field]) => tidyCredit(form.get(field) as string));
    const picked = form.getAll('colour') as string[];
    const colours = picked.map(legible);
    desk.edit({ details: { name: state.name, author, colours } });
    desk.rename(name);
    close();
    const isLightened = String(colours) !== String(picked);
    announce(isLightened ? t`Saved. Dark colours were lightened, so that marks show on them.` : t`Saved.`);
  }

  return (
    <form className="grid gap-3" onSubmit={save}>
      {NAMES.map(([field, label]) => (
        <label key={field} className="caption grid gap-1">
          {label}
          <input
            data-autofocus={field === 'name' || undefined}
            name={field}
            className="field"
            maxLength={MAX_CREDIT_LENGTH}
            defaultValue={sheet[field]}
          />
        </label>
      ))}
      <fieldset className="flex flex-wrap gap-1.5">
        <legend className="caption">{t`Colours`}</legend>
        {coloursOf(state.size, state.colours).map((colour, region) => (
          <label key={region} className="grid justify-items-center font-bold">
            <input
              type="color"
              name="colour"
              className="size-11 cursor-pointer"
              aria-label={t`Region ${regionLetter(region)}`}
              defaultValue={colour}
            />
            <span aria-hidden="true">{regionLetter(region)}</span>
          </label>
        ))}
      </fieldset>
      <Button type="submit" look="primary" className="justify-self-end">
        {t`Save`}
      </Button>
    </form>
  );
}
