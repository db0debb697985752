import { announce, Button } from '@parlour/ui';
import { useActions } from 'koota/react';
import type { FormEvent, ReactElement } from 'react';
import { draftActions } from '../../ecs/drafting.ts';
import { regionLetter } from '../../rules/board.ts';
import { legible, MAX_CREDIT_LENGTH, tidyCredit } from '../../rules/credits.ts';
import { coloursOf } from '../library/colours.ts';

const NAMES = [
  ['name', 'Title'],
  ['author', 'Author'],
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
    announce(`Saved.${isLightened ? ' Dark colours were lightened, so that marks show on them.' : ''}`);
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
      <fieldset className="queener-swatches">
        <legend className="caption">Colours</legend>
        {coloursOf(design.size, design.colours).map((colour, region) => (
          <label key={region}>
            <input
              type="color"
              name="colour"
              aria-label={`Region ${regionLetter(region)}`}
              defaultValue={colour}
            />
            <span aria-hidden="true">{regionLetter(region)}</span>
          </label>
        ))}
      </fieldset>
      <Button type="submit" look="primary" className="justify-self-end">
        Save
      </Button>
    </form>
  );
}
