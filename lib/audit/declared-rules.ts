/** What a transcript's pragmas say about its rules. */
import { readRules, toRuleSet } from '../formats/rules-file';
import { pragmaValue, type Transcript } from '../record/transcript';
import {
  CROSSPLAY_LAYOUT,
  FRIENDS_LAYOUT,
  STANDARD_LAYOUT,
  SUPER_LAYOUT,
  type Layout,
} from '../rules/layout';
import { presetNamed, RULE_PRESETS, rulesOfTiles, tileSetNamed } from '../rules/presets';
import {
  CHALLENGE_LABELS,
  STANDARD_RULES,
  withChallenge,
  type ChallengeRule,
  type RuleSet,
} from '../rules/rule-set';
import type { TileSet } from '../rules/tiles';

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
  [/^(words[ _-]?with[ _-]?friends|wwf)$/i, FRIENDS_LAYOUT],
  [/^crossplay$/i, CROSSPLAY_LAYOUT],
];

/** The house rules that an export of ours wrote into the game. */
export function writtenRules(transcript: Transcript): RuleSet | undefined {
  const code = pragmaValue(transcript, 'rules');
  const house = code === undefined ? undefined : readRules(code).house;
  return house && toRuleSet(house);
}

/** The chosen rules or else the site's, with the file's challenge rule where they leave it open. */
export function baseRules(transcript: Transcript, chosen?: RuleSet): RuleSet {
  const isWoogles = /^io\.woogles\b/.test(pragmaValue(transcript, 'id') ?? '');
  const rules = chosen ?? (isWoogles ? presetNamed('woogles')?.rules : undefined) ?? STANDARD_RULES;
  const challenge = pragmaValue(transcript, 'challenge-rule')?.toLowerCase() ?? '';
  return rules.challenge === 'unknown' && Object.hasOwn(CHALLENGE_LABELS, challenge)
    ? withChallenge(rules, challenge as ChallengeRule)
    : rules;
}

/** `base` with other tiles. The game that they come with settles whatever `base` left as standard. */
export function withTiles(base: RuleSet, tileSet: TileSet, layout?: Layout): RuleSet {
  const own = rulesOfTiles(tileSet, layout);
  const setting = <Key extends keyof RuleSet>(key: Key): RuleSet[Key] =>
    (base[key] === STANDARD_RULES[key] ? own : base)[key];
  return {
    ...withChallenge(base, setting('challenge')),
    name: setting('name'),
    tileSet,
    layout: layout ?? own.layout,
    bingoBonus: setting('bingoBonus'),
    exchangeMinimum: setting('exchangeMinimum'),
    ending: setting('ending'),
    endsAfterLastRound: setting('endsAfterLastRound'),
  };
}

/** The standard board is played on with any tiles; another comes with its game's. */
const tilesOfBoard = (layout?: Layout): TileSet | undefined =>
  layout === STANDARD_LAYOUT
    ? undefined
    : RULE_PRESETS.find(({ rules }) => rules.layout === layout)?.rules.tileSet;

export function declaredRules(
  transcript: Transcript,
  base: RuleSet,
): { rules?: RuleSet; unsupported?: string } | undefined {
  const [tiles, board, lexicon] = ['tile-distribution', 'board-layout', 'lexicon'].map((name) =>
    pragmaValue(transcript, name),
  );
  const layout = LAYOUT_OF_PRAGMA.find(([pattern]) => pattern.test(board ?? ''))?.[1];
  const language = TILE_SET_OF_LEXICON.find(([pattern]) => pattern.test(lexicon ?? ''))?.[1];
  const name = tiles ?? language;
  const tileSet = name ? tileSetNamed(name) : tilesOfBoard(layout);
  if (tiles && !tileSet) return { unsupported: tiles };
  if (board && !layout) return { unsupported: board };
  return tileSet && { rules: withTiles(base, tileSet, layout) };
}
