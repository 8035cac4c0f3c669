/** Picks the rules that a game was played under, and notices when none of ours fit. */
import { pragmaValue, type Transcript } from '../record/transcript';
import { isMisfit, layPlays } from '../replay/lay-plays';
import { isPlaceless, type Placings, type ReplayedTurn } from '../replay/turn';
import { STANDARD_LAYOUT, SUPER_LAYOUT, type Layout } from '../rules/layout';
import { STANDARD_RULES, type RuleSet } from '../rules/rule-set';
import { TILE_SETS } from '../rules/tile-sets';
import type { TileSet } from '../rules/tiles';
import type { RulesBasis } from './audited-game';
import type { FindingDetail } from './finding';

export interface RulesChoice {
  rules: RuleSet;
  basis: RulesBasis;
  laid: ReplayedTurn[];
  /** Present when the plays cannot be judged under these rules. */
  objection?: FindingDetail;
}

const TILE_SET_OF_LEXICON: [RegExp, string][] = [
  [/^(german|deutsch|rd\d)/i, 'german'],
  [/^(french|fra\d|ods)/i, 'french'],
  [/^(polish|osps)/i, 'polish'],
  [/^(norwegian|nsf)/i, 'norwegian'],
  [/^(catalan|disc)/i, 'catalan'],
  [/^(spanish|file\d|fise)/i, 'spanish'],
  [/^(swedish|saol)/i, 'swedish'],
  [/^(dutch|dsw)/i, 'dutch'],
  [/^(slovene|slv)/i, 'slovene'],
];

const LAYOUT_OF_PRAGMA: [RegExp, Layout][] = [
  [/^(crosswordgame|standard(15)?|classic)$/i, STANDARD_LAYOUT],
  [/^(supercrosswordgame|super|standard21)$/i, SUPER_LAYOUT],
];

const POINTS_OF_CHALLENGE_RULE = new Map([
  ['void', 0],
  ['single', 0],
  ['double', 0],
  ['triple', 0],
  ['five-point', 5],
  ['ten-point', 10],
]);

/** Fewer wrong plays than this are slips, however short the game. */
const FEWEST_TO_DOUBT_RULES = 4;

const tileSetNamed = (name: string | undefined): TileSet | undefined =>
  TILE_SETS.find((set) => set.name === name?.toLowerCase());

export function withTiles(tileSet: TileSet, layout?: Layout): RuleSet {
  const usualLayout = tileSet.name.endsWith('_super') ? SUPER_LAYOUT : STANDARD_LAYOUT;
  return { ...STANDARD_RULES, tileSet, layout: layout ?? usualLayout };
}

/** What a search made of a transcript that lacks squares or blanks, and under which rules. */
export interface Rebuilt {
  rules: RuleSet;
  basis: RulesBasis;
  placings: Placings;
}

export function rebuiltChoice(
  transcript: Transcript,
  { rules, basis, placings }: Rebuilt,
): RulesChoice {
  const laid = layPlays(transcript, rules, placings);
  return { rules, basis, laid, objection: mismatch(laid) };
}

export function chooseRules(transcript: Transcript, chosen?: RuleSet): RulesChoice {
  const declared = chosen ? undefined : declaredRules(transcript);
  const rules = chosen ?? declared?.rules ?? STANDARD_RULES;
  const basis = chosen ? 'chosen' : declared ? 'declared' : 'default';
  const first: RulesChoice = { rules, basis, laid: layPlays(transcript, rules) };
  const fitted = chosen || declared?.rules ? first : (betterFit(transcript, first) ?? first);
  const choice = chosen
    ? fitted
    : { ...fitted, rules: withChallengeRule(fitted.rules, transcript) };

  const unsupported = declared?.unsupported;
  if (unsupported && choice.laid.some(isMisfit)) {
    return { ...choice, objection: { kind: 'unsupported-rules', name: unsupported } };
  }
  return { ...choice, objection: mismatch(choice.laid) };
}

function withChallengeRule(rules: RuleSet, transcript: Transcript): RuleSet {
  const name = pragmaValue(transcript, 'challenge-rule')?.toLowerCase() ?? '';
  const challengePoints = POINTS_OF_CHALLENGE_RULE.get(name);
  return challengePoints === undefined ? rules : { ...rules, challengePoints };
}

function declaredRules(
  transcript: Transcript,
): { rules?: RuleSet; unsupported?: string } | undefined {
  const [tiles, board, lexicon] = ['tile-distribution', 'board-layout', 'lexicon'].map((name) =>
    pragmaValue(transcript, name),
  );
  const layout = LAYOUT_OF_PRAGMA.find(([pattern]) => pattern.test(board ?? ''))?.[1];
  const language = TILE_SET_OF_LEXICON.find(([pattern]) => pattern.test(lexicon ?? ''))?.[1];
  const tileSet = tileSetNamed(
    tiles ?? language ?? (layout === SUPER_LAYOUT ? 'english_super' : undefined),
  );
  if (tiles && !tileSet) return { unsupported: tiles };
  if (board && !layout) return { unsupported: board };
  return tileSet && { rules: withTiles(tileSet, layout) };
}

function unknownLetters(turns: readonly ReplayedTurn[]): string[] {
  return turns.flatMap(({ fault }) => (fault?.reason === 'unknown-letter' ? [fault.letter] : []));
}

const misfits = ({ laid }: RulesChoice): number => laid.filter(isMisfit).length;

/** Another tile set is assumed only when it explains far more than a few slips would. */
function betterFit(transcript: Transcript, first: RulesChoice): RulesChoice | undefined {
  const foreignPlays = unknownLetters(first.laid).length;
  if (foreignPlays === 0 && misfits(first) < FEWEST_TO_DOUBT_RULES) return undefined;
  const [best] = TILE_SETS.map((tileSet): RulesChoice => {
    const rules = withTiles(tileSet);
    return { rules, basis: 'inferred', laid: layPlays(transcript, rules) };
  })
    .filter(({ laid }) => unknownLetters(laid).length === 0)
    .sort((a, b) => misfits(a) - misfits(b));
  if (!best) return undefined;
  // With foreign letters, even a set that fits badly lets the board be shown.
  const showsBoard = foreignPlays > 1 && mismatch(best.laid) !== undefined;
  return misfits(best) <= misfits(first) / 3 || showsBoard ? best : undefined;
}

function mismatch(turns: readonly ReplayedTurn[]): FindingDetail | undefined {
  // One illegal play derails those after it, which says nothing about the rules.
  const firstFault = turns.findIndex(
    (turn) => (turn.fault || isPlaceless(turn)) && !turn.withdrawn,
  );
  const plays = turns.slice(0, firstFault < 0 ? undefined : firstFault).filter(({ play }) => play);
  const disagreeing = plays.filter(isMisfit).length;
  const letters = unknownLetters(turns);
  const isMost = disagreeing >= FEWEST_TO_DOUBT_RULES && disagreeing > plays.length / 2;
  // A few altered tile values touch under half the plays, yet far more than anyone misscores.
  const isMany = disagreeing >= 2 * FEWEST_TO_DOUBT_RULES && disagreeing >= plays.length / 3;
  if (!isMost && !isMany && letters.length < 2) return undefined;
  return {
    kind: 'rules-mismatch',
    disagreeing,
    plays: plays.length,
    unknownLetters: [...new Set(letters)],
  };
}
