export * from './content/index.ts';
export * from './ecs/index.ts';
export type { Content, Kind, Placement } from './rules/index.ts';
