export { FIRST_LANDING } from './first-landing.ts';
export { SCENARIOS } from './scenarios.ts';
