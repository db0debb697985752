export type { Guide, GuideStep } from './guide.ts';
export { Pictures } from './Pictures.tsx';
