// What the game's page needs of the hall. It is fetched as a design opens, so that no win waits for it.
export { JudgePanel } from './JudgePanel.tsx';
export { Visit } from './Visit.tsx';
