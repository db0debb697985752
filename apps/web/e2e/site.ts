import { siteLists } from '../scripts/sources.ts';

export const { catalogue, dailyGames, pages, titleOf } = await siteLists();
