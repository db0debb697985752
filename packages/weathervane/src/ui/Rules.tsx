import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { RULES, type Rule } from '../rules/coach/facts.ts';
import { RULE_NAMES } from '../words/rules.ts';

const DEDUCTIONS: Record<Rule, string> = {
  lone: t`A vane with one undecided mover says how often to turn that mover.`,
  compare: t`If a vane has all the movers of another and one more, that one makes up the gap between them.`,
  parity: t`Add up a few vanes. If only one mover moves an odd number of them, an odd total means an odd number of its turns.`,
  loop: t`Guess one vane’s turns, follow what that forces, and see how far out you come round.`,
  cheaper: t`Where several guesses work, add up each, and take the least.`,
};

export default function Rules(): ReactElement {
  return (
    <>
      <p>
        {t`Every roof has a vane with eight positions. Bring them all onto the wind, in as few turns as par, or fewer.`}
      </p>
      <ul>
        <li>
          {t`Turning a vane moves it one step clockwise. The figure beside its dial is how many steps it is short.`}
        </li>
        <li>
          {t`It also moves each vane that it is linked to: follow the shaft from its cog to the arrowheads, or hold the vane. Links are one-way, and they do not chain.`}
        </li>
        <li>{t`A pinned vane, shown with a padlock, cannot be turned by hand, but links still move it.`}</li>
        <li>
          {t`The order of turns never matters. Settle flags a vane that you have done with, and dulls its shaft.`}
        </li>
      </ul>
      <p>
        {t`Undo is free. A win in the fewest possible turns, without a hint, is a perfect game and earns a star.`}
      </p>
      <p>
        {t`A vane’s movers are the vanes that move it, itself among them. Hints reason about them in five ways:`}
      </p>
      <ul>
        {RULES.map((rule) => (
          <li key={rule}>
            <b>{RULE_NAMES[rule]}.</b> {DEDUCTIONS[rule]}
          </li>
        ))}
      </ul>
    </>
  );
}
