import type { ComponentProps, ReactElement } from 'react';
import { tierOf, type Kind } from '../rules/index.ts';
import sheet from './sprites.svg?no-inline';

export const spriteUrl = (name: string): string => `${sheet}#${name.toLowerCase().replaceAll(' ', '-')}`;

/** A house is drawn as its tier. */
export const artOf = ({ name, dwelling }: Kind, people = 0): string =>
  dwelling ? tierOf(dwelling, people).name : name;

/** A decorative drawing from the sheet, by the name of a kind, tier, good or problem. */
export function Sprite({
  name,
  className = '',
  ...rest
}: ComponentProps<'svg'> & { name: string }): ReactElement {
  return (
    <svg className={`island-sprite ${className}`} aria-hidden="true" {...rest}>
      <use href={spriteUrl(name)} />
    </svg>
  );
}
