/** How hard a pre-endgame's move is looked at, level by level. */
import { effortAfter } from '../endgame/plan';
import { QUICK_EFFORT } from './candidates';
import type { Contender } from './contender';
import { MOST_SAMPLED, type Deals } from './draws';

/** The deals of a first look. */
const FIRST_DEALS = 12;
/** Past this, more effort is lost in the guesses at what is played while the bag has tiles. */
const MOST_EFFORT_ON_GUESSES = 10;
/** For each unit of effort, about so many of the opponent's replies are weighed, over all deals. */
const REPLIES_IN_ALL = 36;

interface Look {
  deals: number;
  effort: number;
  replies: number;
}

export class Looks {
  /** The level at which a move has met enough deals to be shown. */
  readonly shownLevel: number;

  constructor(private readonly deals: Deals) {
    this.shownLevel = !deals.isSample && deals.all.length > FIRST_DEALS ? 2 : 1;
  }

  at(level: number): Look {
    const { all, isSample } = this.deals;
    if (isSample) return { deals: FIRST_DEALS << (level - 1), effort: QUICK_EFFORT, replies: 1 };
    if (level < this.shownLevel) return { deals: FIRST_DEALS, effort: 0, replies: 1 };
    let effort = 0;
    for (let each = this.shownLevel; each < level; each++) effort = effortAfter(effort);
    const replies = Math.floor((effort * REPLIES_IN_ALL) / Math.max(all.length, FIRST_DEALS));
    return {
      deals: all.length,
      effort,
      replies: effort <= QUICK_EFFORT ? 1 : Math.max(3, replies),
    };
  }

  isExhausted(contender: Contender): boolean {
    if (this.deals.isSample) return contender.dealCount >= MOST_SAMPLED;
    if (contender.isProved()) return true;
    return !contender.emptiesBag && this.at(contender.level + 1).effort > MOST_EFFORT_ON_GUESSES;
  }
}
