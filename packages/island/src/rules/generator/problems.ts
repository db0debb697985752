import type { Random } from '@parlour/play';
import type { Difficulty } from '../content.ts';
import { Chart, lengthOf, noise, type Field } from './chart.ts';
import type { Problem } from './names.ts';

const POSED: Record<Difficulty, Problem[]> = {
  easy: ['open', 'copse', 'lagoon', 'crags'],
  medium: ['copse', 'cliffs', 'waist', 'ridge', 'purse', 'lagoon', 'crags'],
  hard: ['cliffs', 'waist', 'ridge', 'purse', 'lagoon', 'twins'],
};

/** These divide the land, and a small island has too little to divide. */
const DIVIDING: Problem[] = ['waist', 'ridge', 'lagoon', 'twins'];
const LEAST_TO_DIVIDE = 10;

export const problemsFor = (size: number, difficulty: Difficulty): Problem[] =>
  POSED[difficulty].filter((problem) => size >= LEAST_TO_DIVIDE || !DIVIDING.includes(problem));

/** Above 0 is land. `cell` is the width of one. */
function outlineOf(problem: Problem, cell: number, rough: Field): Field {
  const round: Field = (along, across) =>
    0.78 + cell / 2 - lengthOf(along, across) + 0.22 * rough(along, across);
  if (problem === 'lagoon')
    return (along, across) => {
      const pool = lengthOf(Math.min(0, along - 0.1), across * (1 + Math.max(0, along)));
      return Math.min(round(along, across) + 0.05, pool - 0.34 + 0.1 * rough(across, along));
    };
  if (problem !== 'waist' && problem !== 'twins') return round;
  return (along, across) => {
    const bent = along + 0.12 * rough(0, across);
    const strait = Math.abs(bent) - cell * 0.7 - 0.35 * across * across;
    const neck = problem === 'waist' ? cell * 0.8 - Math.abs(across) : -1;
    return Math.min(round(along * 0.88, across) + 0.02, Math.max(strait, neck));
  };
}

/** An island that poses a problem. Its woods lie at the far end of the chart's bearing. */
export function chartOf(problem: Problem, size: number, random: Random): Chart {
  const chart = new Chart(size, random);
  const cell = 2 / size;
  const [broad, fine, woods, stones] = [4, 8, 4, 7].map((knots) => noise(random, knots));
  const rough: Field = (along, across) => broad(along, across) + 0.45 * fine(along, across);
  chart.paint('.', chart.where(outlineOf(problem, cell, rough), chart.cellsOf('~')));
  const area = chart.cellsOf('.').length;

  if (problem === 'ridge') {
    const gap = random.next() * 0.8 - 0.4;
    const ridge: Field = (along, across) =>
      Math.min(
        cell * 0.85 - Math.abs(along - 0.1 - 0.15 * broad(0, across)),
        Math.abs(across - gap) - cell * 0.7,
      );
    chart.paint('#', chart.where(ridge));
  }
  if (problem === 'cliffs' || problem === 'ridge') {
    const from = problem === 'cliffs' ? -0.55 : 0.1;
    chart.paint(
      '#',
      chart.where((along) => along - from, chart.edgeOf('water')),
    );
  }

  const isOneWood = ['cliffs', 'waist', 'ridge', 'lagoon'].includes(problem);
  const trees: Field = (along, across) =>
    isOneWood
      ? along + 0.3 * woods(along, across) + (problem === 'lagoon' ? across / 2 : 0)
      : woods(along, across) + (problem === 'twins' ? Math.abs(along) : along / 2);
  const copse: Field = (along, across) => -lengthOf(along - 0.5, across);
  chart.paint('T', problem === 'copse' ? chart.highest(size / 4, copse) : chart.highest(area * 0.13, trees));
  chart.paint('#', chart.highest(area * (problem === 'crags' ? 0.17 : 0.035), stones));
  return chart;
}
