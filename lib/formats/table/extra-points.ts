/** Gives a challenge, a penalty or a withdrawal that is written into a play an entry of its own. */
import type { Claim } from '../gcg/event-line';
import type { Entry } from './entries';
import { CHALLENGE_POINTS, withLabelsRead } from './labels';
import { saysTakenOff, speaksOfChallenge } from './noted-move';

const BINGO_BONUS = 50;
/** Only a word this short can score nothing, when it is all blanks. */
const MOST_BLANKS = 2;
const DESCRIPTION = /bingo|bonus|blank|triple|double|\b[dt][lw]s?\b|^\W*$/i;

export function withExtrasApart(entries: Entry[]): Entry[] {
  // Whoever writes 12+7 adds up cross-words, so their 12+5 is no challenge.
  const addsWords = entries
    .slice(0, -2)
    .some(({ terms = [] }) => terms.slice(1).some((term) => term > 0 && term % 5 !== 0));
  const totals = new Map<string, number>();
  return withLabelsRead(entries).flatMap((entry, at) => {
    const { name, claim } = entry;
    const before = totals.get(name) ?? 0;
    // In "406 (+12)" the twelve may be counted already.
    const [stated, added] = entry.totalTerms ?? [];
    if (claim.score !== undefined && stated === before + claim.score + added) claim.total = stated;
    totals.set(name, claim.total ?? before + (claim.score ?? 0));
    if (claim.kind !== 'play' && claim.kind !== 'wordless') return entry;
    const next = entries.slice(at + 1, at + 5).find((other) => other.name === name)?.claim.kind;
    const gain = claim.total === undefined || name === '' ? undefined : claim.total - before;
    if (next !== 'withdrawal' && cameOff(entry, gain)) {
      totals.set(name, claim.total ?? before);
      return followedBy(entry, claim.score, { kind: 'withdrawal', score: 0 - (claim.score ?? 0) });
    }
    const { score } = claim;
    if (score === undefined) return entry;
    const remarks = entry.notes.join(' ');
    const term = entry.terms?.slice(1).findLast((points) => points !== BINGO_BONUS) ?? 0;
    if (term < 0 && term % 10 === 0)
      return followedBy(entry, score - term, { kind: 'time', score: term });
    if (term > 0 && (speaksOfChallenge(remarks) || (CHALLENGE_POINTS.includes(term) && !addsWords)))
      return followedBy(entry, score - term, { kind: 'challenge', score: term });

    // Points in a remark may be in the score already, or only in the total.
    const noted = Number(/\+ ?(\d+)/.exec(remarks)?.[1]);
    if (gain === score + noted && noted === BINGO_BONUS)
      return { ...entry, claim: { ...claim, score: gain } };
    if (gain === score + noted && CHALLENGE_POINTS.includes(noted))
      return followedBy(entry, score, { kind: 'challenge', score: noted });
    return entry;
  });
}

function cameOff({ claim, notes, text }: Entry, gain: number | undefined): boolean {
  if (claim.kind !== 'play') return false;
  const isRemarked = notes.length > 0 || text.includes('*');
  if (claim.score === 0)
    return (
      !gain &&
      (claim.position ? notes.some(saysTakenOff) : isRemarked || claim.word.length > MOST_BLANKS)
    );
  if (claim.score === undefined && gain === 0) return !claim.position && isRemarked;
  if (gain === undefined) return notes.some(saysTakenOff);
  // A total that stands still bears out any remark, but for one that only describes the play.
  const mayExplain = (note: string): boolean =>
    saysTakenOff(note) || speaksOfChallenge(note) || !DESCRIPTION.test(note);
  return gain === 0 && (text.includes('*') || notes.some(mayExplain));
}

/** The written total comes after both. */
function followedBy(entry: Entry, score: number | undefined, extra: Claim): Entry[] {
  const { total, ...claim } = entry.claim;
  return [
    { ...entry, claim: score === undefined ? claim : { ...claim, score } },
    { ...entry, notes: [], claim: total === undefined ? extra : { ...extra, total } },
  ];
}
