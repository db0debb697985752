import { Messages } from '../ecs/messages.ts';
import { Scenario } from '../ecs/traits.ts';
import { describeNews } from '../ui/words/game.ts';

/** The log, as the page words it. */
export const logOf = ({ world }) =>
  world.get(Messages).log.map(({ news }) => describeNews(world.get(Scenario), news));
