/** A checked game as one JSON line. Scripts rely on these fields: add, but never rename or remove. */
import type { AuditedTurn } from '../audit/audited-game';
import type { CheckedGame, Finding, TurnBingos } from '../review/checked-game';
import { isPassedUp } from '../review/grading/move-quality';
import { positionText } from '../rules/position';
import { describeCause } from './cause-text';
import { findingMessage } from './finding-text';
import { qualityJson, reviewJson, turnReviewJson } from './grade-json';
import { describeVerdict } from './verdict-text';

export function gameJson(source: string, game: CheckedGame): object {
  const { transcript, verdict, rules, bingos } = game;
  const searched = bingos?.searched ? bingos : undefined;
  return {
    source,
    players: transcript.players.map(({ name, nickname }, player) => ({
      name,
      nickname,
      recorded: verdict.recorded.totals[player],
      corrected: verdict.corrected.totals[player],
      moves: qualityJson(game, player),
    })),
    verdict: {
      status: verdict.status,
      finished: verdict.finished,
      endedEarly: verdict.endedEarly,
      recordedWinners: verdict.endedEarly ? [] : verdict.recorded.leaders,
      correctedWinners: verdict.endedEarly ? [] : verdict.corrected.leaders,
      winnerChanges: verdict.winnerChanges,
      winnerDependsOnBonus: verdict.ifBonusesWereSlips !== undefined,
      additionOnly: verdict.additionOnly,
      message: verdictMessage(game),
    },
    rules: {
      name: rules.name,
      tiles: rules.tileSet.name,
      board: rules.layout.name,
      challenge: rules.challenge,
      ending: rules.ending,
      basis: game.rulesBasis,
    },
    wordList: searched?.wordList,
    review: reviewJson(game),
    findings: game.findings.map((finding) => findingJson(finding, game)),
    diagnostics: transcript.diagnostics,
    notes: transcript.notes.length > 0 ? transcript.notes : undefined,
    turns: game.turns.map((turn, index) => ({
      ...turnJson(turn, searched?.turns[index], game.words?.unlisted[index]),
      ...turnReviewJson(game, index),
    })),
  };
}

function verdictMessage(game: CheckedGame): string {
  const { headline, details } = describeVerdict(game);
  return [headline, ...details].join(' ');
}

function findingJson(finding: Finding, game: CheckedGame): object {
  const { kind, severity, line, player } = finding;
  const causes = 'causes' in finding ? finding.causes : undefined;
  const likeliest = causes?.[0] ? ` Likely cause: ${describeCause(causes[0], game.rules)}.` : '';
  return {
    kind,
    severity,
    line,
    player,
    recorded: 'recorded' in finding ? finding.recorded : undefined,
    correct: 'correct' in finding ? finding.correct : undefined,
    words: 'words' in finding ? finding.words : undefined,
    uncertain: finding.uncertain,
    passedUp: (kind === 'missed-bingo' && isPassedUp(game, finding.turn)) || undefined,
    causes: causes?.map(({ code }) => code) ?? [],
    message: findingMessage(finding, game) + likeliest,
  };
}

function turnJson(
  { event, rack, play, check, correctScore, withdrawn, inference }: AuditedTurn,
  bingos?: TurnBingos,
  unlisted?: string[],
): object {
  const written = event.kind === 'play' ? event : undefined;
  const position = play?.words[0].position ?? written?.position;
  return {
    line: event.line,
    player: event.player,
    kind: event.kind,
    rack: event.rack,
    rackInferred: rack?.inferred,
    position: position && positionText(position),
    word: play?.words[0].text ?? written?.word,
    inferred: inference && true,
    uncertain: inference?.certain === false || undefined,
    alternatives: inference?.alternatives.length
      ? inference.alternatives.map((other) => ({
          ...other,
          position: positionText(other.position),
        }))
      : undefined,
    recorded: event.score,
    correct: correctScore,
    check,
    withdrawn: withdrawn || undefined,
    notes: event.notes.length > 0 ? event.notes : undefined,
    notInList: unlisted?.length ? unlisted : undefined,
    bingo: bingos && bingoJson(bingos),
  };
}

function bingoJson({ status, plays, unplaceable }: TurnBingos): object {
  return {
    status,
    count: plays?.length,
    top: plays && (plays[0]?.score ?? 0),
    plays: plays?.length
      ? plays.map(({ position, word, score, everyday }) => ({
          position: positionText(position),
          word,
          score,
          everyday,
        }))
      : undefined,
    unplaceable: unplaceable?.map(({ word }) => word),
  };
}
