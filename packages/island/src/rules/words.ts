// The sentences of the log, which programs read as well as the page. The page's own are in ui/words.ts.
import { clockTime } from '@parlour/play';
import type { Content } from './content.ts';
import { describeGoods } from './goods.ts';
import { medalFor, secondsAt } from './medals.ts';
import { isUrgent, type News } from './news.ts';
import { describeTrouble } from './problems.ts';

export function subjectOf(news: News): string {
  if (isUrgent(news)) return 'urgent';
  if (news.code === 'trouble') return describeTrouble(news);
  return news.code === 'milestone' ? `milestone ${news.stage}` : news.code;
}

export function describeNews(content: Content, news: News): string {
  switch (news.code) {
    case 'trouble':
      return `${news.building} is ${describeTrouble(news)}.`;
    case 'leaving':
      return `People are leaving ${news.building} for want of ${news.good}.`;
    case 'milestone':
      return `${news.people} of ${content.start.goal} people have settled.`;
    case 'walled':
      return `A walled-in carrier climbed home, and dropped ${describeGoods(news.load ? { [news.load.good]: news.load.amount } : {})}.`;
    case 'debt':
      return `You are in debt, and bankrupt in ${secondsAt(content, content.clock.graceTicks)} seconds unless tax outgrows upkeep.`;
    case 'won': {
      const times = `${clockTime(news.seconds)}, against a par of ${clockTime(content.medals.gold)}`;
      return `Victory! ${news.people} people in ${times}: a ${medalFor(content, news.seconds)} medal.`;
    }
    case 'lost':
      return 'Game Over. The settlement is bankrupt.';
  }
}
