/** Adds to an audited game the bingos that each rack could have played. */
import type { AuditedGame, AuditedTurn } from '../audit/audited-game';
import { isUncertain } from '../replay/turn';
import type { MoveGenerator } from '../engine/move-generator';
import { hasWord } from '../lexicon/word-graph';
import { fitsTileSet, type WordList } from '../lexicon/word-list';
import { isMove, pragmaValue } from '../record/transcript';
import { coordinateText } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import type { Tile } from '../rules/tiles';
import type {
  BingoPlay,
  GameBingos,
  BingoWord,
  CheckedGame,
  GameFinding,
  MissedBingo,
  BingoChance,
} from './checked-game';
import { isRackDoubtful } from './filler-racks';
import { generatorFor } from './generators';

type SkipReason = Extract<GameBingos, { searched: false }>['reason'];

/** Variants in which any anagram of a word may be played. */
const ANAGRAM_VARIANT = /wordsmog|clabbers/i;

/** `rivals` are the other lists that the game could have used, where `list` is a guess. */
export function findBingos(
  game: AuditedGame,
  list: WordList,
  rivals: readonly WordList[] = [],
): CheckedGame {
  const reason = reasonToSkip(game, list);
  if (reason) return { ...game, bingos: { searched: false, reason } };

  const turns = searchGame(game, list);
  for (const rival of rivals) {
    searchGame(game, rival).forEach((other, index) => markDifferences(turns[index], other));
  }
  const missed = turns.flatMap((bingos, index) =>
    bingos?.status === 'missed' && bingos.plays ? missedBingo(game, index, bingos.plays) : [],
  );
  const findings = [...game.findings, ...missed].sort((a, b) => a.turn - b.turn);
  return { ...game, findings, bingos: { searched: true, wordList: list.name, turns } };
}

function searchGame(game: AuditedGame, list: WordList): (BingoChance | undefined)[] {
  const generator = generatorFor(game.rules, list);
  generator.board.clear();
  return game.turns.map((turn) => {
    const bingos = isMove(turn.event) ? searchTurn(turn, generator, list) : undefined;
    if (turn.play) generator.board.put(turn.play.placed);
    if (turn.withdraws !== undefined) {
      generator.board.lift(game.turns[turn.withdraws].play?.placed ?? []);
    }
    return bingos;
  });
}

const playKey = ({ position, word }: BingoPlay): string => `${coordinateText(position)} ${word}`;

function markDifferences(turn?: BingoChance, underRival?: BingoChance): void {
  if (!turn?.plays || !underRival?.plays) return;
  const allowed = new Set(underRival.plays.map(playKey));
  for (const play of turn.plays) if (!allowed.has(playKey(play))) play.dependsOnList = true;
  const isMissedInEither = turn.status === 'missed' || underRival.status === 'missed';
  if (isMissedInEither && turn.plays.every((play) => play.dependsOnList)) turn.dependsOnList = true;
}

/** The plays that every possible list allows, or all of them if there is none. */
export function surestPlays(plays: BingoPlay[]): BingoPlay[] {
  const sure = plays.filter((play) => !play.dependsOnList);
  return sure.length > 0 ? sure : plays;
}

export function reasonToSkip(game: CheckedGame, list: WordList): SkipReason | undefined {
  const found = (kind: GameFinding['kind']): boolean => game.findings.some((f) => f.kind === kind);
  const gameType = pragmaValue(game.transcript, 'game-type') ?? '';
  if (ANAGRAM_VARIANT.test(gameType) || found('unsupported-rules')) return 'variant';
  if (!fitsTileSet(list, game.rules.tileSet)) return 'no-word-list';
  return found('rules-mismatch') ? 'rules-mismatch' : undefined;
}

function searchTurn(turn: AuditedTurn, generator: MoveGenerator, list: WordList): BingoChance {
  const { rack, play, event } = turn;
  const bingoStood = play?.isBingo === true && !turn.withdrawn;
  // A play that could not be laid on the board may itself have been a bingo.
  const playUnknown =
    (event.kind === 'play' || event.kind === 'wordless') && !play && !turn.withdrawn;
  if (!turn.boardKnown || rack?.status !== 'complete' || playUnknown) {
    return { status: bingoStood ? 'played' : 'unknown' };
  }
  const plays = playableBingos(rack.tiles, generator, list);
  if (bingoStood) return { status: 'played', plays };
  if (plays.length > 0) return { status: 'missed', plays };

  const unplaceable = generator
    .rackWords(rack.tiles)
    .map((word) => describeWord(word, generator.rules, list))
    .sort((a, b) => compareText(a.word.toUpperCase(), b.word.toUpperCase()));
  if (unplaceable.length === 0) return { status: 'none', plays };
  return { status: 'no-place', plays, unplaceable };
}

function playableBingos(rack: Tile[], generator: MoveGenerator, list: WordList): BingoPlay[] {
  const found = generator.bingos(rack);
  const plays: BingoPlay[] = [];
  for (let play = 0; play < found.count; play++) {
    const { word, everyday } = describeWord(found.word(play), generator.rules, list);
    plays.push({ word, everyday, position: found.position(play), score: found.score(play) });
  }
  return plays.sort(bestFirst);
}

function describeWord(tiles: Tile[], { tileSet }: RuleSet, { everyday }: WordList): BingoWord {
  return {
    word: writeTiles(tiles, tileSet),
    everyday: everyday !== undefined && hasWord(everyday, tiles),
  };
}

const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Among equal scores, a word that the player is likely to know comes first. */
const bestFirst = (a: BingoPlay, b: BingoPlay): number =>
  b.score - a.score || Number(b.everyday) - Number(a.everyday) || compareText(a.word, b.word);

function missedBingo(game: AuditedGame, index: number, found: BingoPlay[]): MissedBingo {
  const plays = surestPlays(found);
  const turn = game.turns[index];
  const scored = turn.withdrawn ? 0 : (turn.play?.score ?? 0);
  return {
    kind: 'missed-bingo',
    severity: 'info',
    turn: index,
    line: turn.event.line,
    player: turn.event.player,
    best: plays[0],
    count: plays.length,
    forgone: plays[0].score - scored,
    doubtful: isRackDoubtful(game, index),
    ...(game.turns.slice(0, index).some(isUncertain) && { uncertain: true }),
  };
}
