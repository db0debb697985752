import { takeAnyDigits } from '@parlour/ui/editor';
import { t } from '@lingui/core/macro';
import { isSame } from '@parlour/play';
import { capitalised } from '@parlour/play/words';
import { Button, Select } from '@parlour/ui';
import { useState, type FormEvent, type ReactElement } from 'react';
import { TOWN, VILLAGE } from '../../content/kinds.ts';
import { mostStock, type Content } from '../../rules/content.ts';
import { termsOf, type Terms } from '../../rules/design.ts';
import { MAX_SIDE } from '../../rules/placement.ts';
import { named } from '../../words/names.ts';

const MOST = 1_000_000;

function Amount({
  label,
  value,
  ...input
}: {
  label: string;
  name: string;
  value: number;
  min: number;
  max: number;
}): ReactElement {
  return (
    <label className="caption grid min-w-0 content-end gap-1">
      {label}
      <input
        required
        type="number"
        onBeforeInput={takeAnyDigits}
        className="field min-h-11"
        defaultValue={value}
        {...input}
      />
    </label>
  );
}

export function TermsForm({
  content,
  onSave,
}: {
  content: Content;
  onSave(terms: Terms): void;
}): ReactElement {
  const terms = termsOf(content);
  const ours = [
    { ...VILLAGE, label: t`A village’s five` },
    { ...TOWN, label: t`A town’s seven, with cloth` },
  ];
  const kindsOf = ({ kinds }: Pick<Content, 'kinds'>): unknown =>
    kinds.map((kind) => Object.entries(kind).sort());
  const isOwn = (economy: Pick<Content, 'kinds'>): boolean => isSame(kindsOf(economy), kindsOf(content));
  const economies = ours.some(isOwn) ? ours : [...ours, { ...content, label: t`This island’s own` }];
  const [chosen, choose] = useState(economies.findIndex(isOwn));
  const { goods, kinds } = isOwn(economies[chosen]) ? content : economies[chosen];

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [width, height, gold, goal] = ['width', 'height', 'gold', 'goal'].map((name) =>
      Number(form.get(name)),
    );
    const stock = Object.fromEntries(goods.map((good, at) => [good, Number(form.getAll('stock')[at])]));
    onSave({ goods, kinds, width, height, gold, goal, stock });
  }

  return (
    <form className="grid gap-3" onSubmit={save}>
      <div className="grid grid-cols-2 gap-2">
        <Amount
          data-autofocus
          label={t`People to settle`}
          name="goal"
          value={terms.goal}
          min={1}
          max={MOST}
        />
        <Amount label={t`Gold`} name="gold" value={terms.gold} min={0} max={Math.max(MOST, terms.gold)} />
        <Amount label={t`Width`} name="width" value={terms.width} min={1} max={MAX_SIDE} />
        <Amount label={t`Height`} name="height" value={terms.height} min={1} max={MAX_SIDE} />
      </div>
      <Select
        label={t`Buildings`}
        value={chosen}
        options={economies.map(({ label }, at) => [at, label])}
        onChange={(at) => choose(Number(at))}
      />
      <fieldset className="grid grid-cols-3 gap-2">
        <legend className="mb-1 text-sm font-semibold">{t`Stock in each warehouse that you place`}</legend>
        {goods.map((good) => (
          <Amount
            key={good}
            label={capitalised(named(good))}
            name="stock"
            value={terms.stock[good] ?? 0}
            min={0}
            max={mostStock({ kinds })}
          />
        ))}
      </fieldset>
      <Button type="submit" look="primary" className="min-h-11 justify-self-end">
        {t`Save`}
      </Button>
    </form>
  );
}
