import { t } from '@lingui/core/macro';
import { announce, Button, freshSeed, useStore } from '@parlour/ui';
import { useActions } from 'koota/react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { draftActions } from '../../ecs/drafting.ts';
import { regionLetter } from '../../rules/board.ts';
import { legible, MAX_CREDIT_LENGTH, tidyCredit } from '../../rules/credits.ts';
import { sheetOf } from '../../rules/design/edits.ts';
import { coloursOf, idOf, keepBoard, myBoards } from '../library/myBoards.ts';

export function KeepForm({ close }: { close(): void }): ReactElement {
  const { state, round, play, amend } = useActions(draftActions);
  const boards = useStore(myBoards);
  const kept = boards.find((sheet) => idOf(sheet) === (round().ledger.keptAs ?? round().setup.id));
  const [typed, setTyped] = useState(state().name || (kept?.name ?? ''));
  const fallback = t`Board ${boards.length + 1}`;

  function keep(id?: string): void {
    const { author, colours } = state();
    const name = tidyCredit(typed) || fallback;
    const keptAs = id ?? freshSeed();
    play({ details: { name, author, colours } });
    amend({ keptAs });
    keepBoard({ ...sheetOf(state()), id: keptAs });
    close();
    announce(id ? t`“${name}” is updated in My boards.` : t`“${name}” is in My boards.`, { sound: 'good' });
  }

  return (
    <form
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        keep(kept && idOf(kept));
      }}
    >
      <label className="caption grid flex-1 basis-40 gap-1">
        {t`Name`}
        <input
          data-autofocus
          className="field"
          maxLength={MAX_CREDIT_LENGTH}
          placeholder={fallback}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <Button type="submit" look="primary">
        {t`Keep`}
      </Button>
      {kept && (
        <div className="flex basis-full items-center justify-between gap-2 text-sm text-muted">
          <p className="wrap-anywhere">{t`This updates “${kept.name}”.`}</p>
          <Button className="flex-none" onClick={() => keep()}>
            {t`Make a copy instead`}
          </Button>
        </div>
      )}
    </form>
  );
}

const NAMES = [
  ['name', t`Title`],
  ['author', t`Author`],
] as const;

export function DetailsForm({ close }: { close(): void }): ReactElement {
  const { state, play } = useActions(draftActions);
  const design = state();

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [name, author] = NAMES.map(([field]) => tidyCredit(form.get(field) as string));
    const picked = form.getAll('colour') as string[];
    const colours = picked.map(legible);
    play({ details: { name, author, colours } });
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
            defaultValue={design[field]}
          />
        </label>
      ))}
      <fieldset className="flex flex-wrap gap-1.5">
        <legend className="caption">{t`Colours`}</legend>
        {coloursOf(design.size, design.colours).map((colour, region) => (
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
