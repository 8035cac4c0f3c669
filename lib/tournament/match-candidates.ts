/** Finds the official games that a transcript may be, without looking at all of them. */
import type { EventResults } from '../record/results';
import type { EventGame } from './event-audit';
import { labelPoints, SCORE_POINTS, scorePoints } from './match-evidence';
import type { OfficialGame } from './official-games';
import { FEW_NAMESAKES, isCertain, NAME_POINTS, type Identity, type EventRoster } from './roster';

/** An official game with its players in one of their two orders. */
interface Seating extends OfficialGame {
  entrants: number[];
}

export interface ScoredSeating {
  seating: Seating;
  points: number;
  forScores: number;
  isNamed: boolean;
}

const WORTH_OFFERING = 2;
const MOST_CANDIDATES = 5;

export class CandidateFinder {
  /** By seat and entrant, by both scores, and by the site's key. */
  private readonly index = new Map<string, Seating[]>();

  constructor(
    private readonly results: EventResults,
    private readonly roster: EventRoster,
    official: readonly OfficialGame[],
  ) {
    for (const game of official) {
      const { players, scores } = game;
      const reversed: OfficialGame = {
        ...game,
        players: [players[1], players[0]],
        scores: scores && [scores[1], scores[0]],
      };
      for (const each of [game, reversed])
        this.add({ ...each, entrants: this.roster.entrantsOf(each) });
    }
  }

  candidatesFor(game: EventGame, identities: Identity[]): ScoredSeating[] {
    const candidates: ScoredSeating[] = [];
    for (const seating of this.seatingsFor(game, identities)) {
      const candidate = this.weigh(game, identities, seating);
      if (candidate && candidate.points >= WORTH_OFFERING) candidates.push(candidate);
    }
    return candidates.sort((x, y) => y.points - x.points).slice(0, MOST_CANDIDATES);
  }

  private seatingsFor(game: EventGame, identities: Identity[]): Iterable<Seating> {
    const known = identities.findIndex(isCertain);
    const [a, b] = game.summary.players;
    const keys =
      known < 0
        ? [`${a.recorded}-${b.recorded}`, `${a.corrected}-${b.corrected}`, game.gameKey ?? '']
        : [];
    const seatings = new Set(keys.flatMap((key) => this.index.get(key) ?? []));
    for (const side of known < 0 ? [0, 1] : [known]) {
      const [own, other] = [identities[side].points, identities[1 - side].points];
      // The other side's search finds all that this one would.
      if (known < 0 && side === 1 && own.size > FEW_NAMESAKES) continue;
      for (const entrant of own.keys()) {
        for (const seating of this.index.get(`${side} ${entrant}`) ?? []) {
          // A common name leads to too many games unless the opponent fits as well.
          if (own.size <= FEW_NAMESAKES || other.has(seating.entrants[1 - side]))
            seatings.add(seating);
        }
      }
    }
    return seatings;
  }

  private weigh(
    game: EventGame,
    identities: Identity[],
    seating: Seating,
  ): ScoredSeating | undefined {
    const names = identities.map(
      ({ points, otherwise }, side) => points.get(seating.entrants[side]) ?? otherwise,
    );
    if (names.includes(NAME_POINTS.other)) return undefined;
    const forScores = scorePoints(game, seating.scores);
    const [first, second] = names.map((points, side) =>
      points <= 0 &&
      forScores >= SCORE_POINTS.near &&
      this.roster.isInFileName(game, seating.entrants[side])
        ? points + NAME_POINTS.part
        : points,
    );
    // Scores come close by chance too often to stand in for a name.
    const isChance = Math.min(first, second) <= 0 && forScores === SCORE_POINTS.close;
    return {
      seating,
      points:
        first +
        second +
        (isChance ? SCORE_POINTS.near : forScores) +
        labelPoints(game, seating, this.results),
      forScores,
      isNamed:
        first + second > 0 || (game.gameKey !== undefined && game.gameKey === seating.gameKey),
    };
  }

  private add(seating: Seating): void {
    const { entrants, scores, gameKey } = seating;
    for (const key of [`0 ${entrants[0]}`, `1 ${entrants[1]}`, scores?.join('-'), gameKey]) {
      if (!key) continue;
      const seatings = this.index.get(key);
      if (seatings) seatings.push(seating);
      else this.index.set(key, [seating]);
    }
  }
}
