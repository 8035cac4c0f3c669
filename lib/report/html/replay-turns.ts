/** A shared game's turns as text, and what the board shows at each of their moves. */
import { rackBefore, type Move } from '../../game/move';
import type { Position } from '../../game/position';
import type { GameNode } from '../../game/tree';
import { isMove } from '../../record/transcript';
import type { CheckedGame } from '../../review/checked-game';
import { isFault, isPlayedOut } from '../../review/grading/grade-scale';
import type { GradedTurn, TurnGrade } from '../../review/grading/graded-moves';
import { variationsOf } from '../../review/study';
import { EMPTY } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import { writeTiles } from '../../rules/tile-text';
import { describeFinding } from '../finding-text';
import { gradeRows, rankedRows, scoredMoveText, type GradeRow } from '../grade-rows';
import {
  chanceText,
  describeMethod,
  isSolved,
  lossesOf,
  lossText,
  methodOf,
  moveText,
} from '../grade-text';
import { shortNames, signed } from '../phrases';
import { correctedNumber, findingCard, inferenceMark } from '../recount-sheet';
import { rackText, turnMoveText } from '../turn-text';
import type { TileMark } from './board-svg';
import { markup, type Content, type Markup } from './markup';
import type { Stop } from './replay-script';

const noteOf = ({ notes }: GameNode): Content =>
  notes.some(Boolean) && markup`<p class="note" dir="auto">${notes.join('\n')}</p>`;

function remarkOn({ turn, note }: GradeRow, rules: RuleSet): Content {
  const better = turn.status === 'graded' && isFault(turn.grade) && betterText(turn, rules);
  return (better || note) && markup`<p class="remark">${better}${note}</p>`;
}

/** Where moves were played out, the row's own note gives the win chance lost. */
function betterText(turn: GradedTurn, rules: RuleSet): string {
  const told = isPlayedOut(turn.method) ? { ...turn, winChanceLost: 0 } : turn;
  const loss = lossesOf(told).length > 0 ? `${lossText(told)}. ` : '';
  return `${loss}Best was ${scoredMoveText(turn.best[0].move, rules)}. `;
}

const pairsOf = (move?: Move): number[][] | undefined =>
  move?.kind === 'play' ? move.placed.map(({ square, tile }) => [square, tile]) : undefined;

export class ReplayTurns {
  /** By step for the game as played. `list` adds the others. */
  readonly stops: Stop[];
  private readonly game: CheckedGame;
  private readonly line: GameNode<TurnGrade>[];
  private readonly names: string[];
  private readonly grades: Map<number, GradeRow>;

  constructor(game: CheckedGame, line: GameNode<TurnGrade>[]) {
    this.game = game;
    this.line = line;
    this.names = shortNames(game.transcript.players.map(({ name }) => name));
    const rows = gradeRows(game);
    const graded = [...game.turns.keys()].filter((index) => line[index + 1].evaluation);
    this.grades = new Map(graded.map((index, row) => [index, rows[row]]));

    let on: number | undefined;
    this.stops = line.map(({ move, position: { scores } }, step): Stop => {
      const next = step < game.turns.length ? step + 1 : undefined;
      if (step === 0) return { rack: [], scores, step, next };
      const { event, rack, check, withdrawn } = game.turns[step - 1];
      const placed = pairsOf(move);
      const mark: TileMark = check === 'wrong' ? 'wrong' : 'played';
      const held = isMove(event) ? (rack?.tiles ?? []) : [];
      const stop = { placed, mark, on, rack: held, scores, player: event.player, step };
      if (placed && !withdrawn) on = step;
      return { ...stop, back: step - 1, next };
    });
  }

  list(): Markup {
    const { turns } = this.game;
    return markup`<ol class="turns">
<li><div class="row"><span></span><b class="move" data-stop="0">Start</b></div>${noteOf(this.line[0])}</li>
${turns.map((_, index) => [this.turn(index), this.variations(index)])}${this.variations(turns.length)}</ol>`;
  }

  private turn(index: number): Markup {
    const { game } = this;
    const turn = game.turns[index];
    const { player, score, total } = turn.event;
    const grade = this.grades.get(index);
    const facts = [
      rackText(turn, game),
      markup`total ${correctedNumber(total, turn.correctedTotals[player])}`,
      grade?.chance && `${grade.chance} to win`,
    ];
    const findings = game.findings
      .filter((finding) => finding.turn === index)
      .map((finding) => {
        if (finding.severity !== 'info') return findingCard(finding, game);
        const isBingo = finding.kind === 'missed-bingo';
        return isBingo && markup`<p class="remark">${describeFinding(finding, game).message}</p>`;
      });
    const text = turnMoveText(turn, game) + inferenceMark(turn);
    const points = correctedNumber(score, turn.correctScore, signed);
    const label = grade?.grade && markup`<span class="grade ${grade.grade}">${grade.label}</span>`;
    return markup`<li>${this.row(index + 1, index + 1, player, text, points, facts, label)}${findings}${grade && remarkOn(grade, game.rules)}${noteOf(this.line[index + 1])}${grade && this.bestMoves(index, grade.turn)}</li>\n`;
  }

  private row(
    stop: number,
    number: number,
    player: number,
    text: string,
    points: Content,
    facts: Content[],
    label?: Content,
  ): Markup {
    const after = facts.map((fact) => fact && markup` · ${fact}`);
    return markup`<div class="row"><span class="turn">${number}</span> <span><b class="move" data-stop="${stop}">${text}</b> <span class="points">${points}</span></span> ${label} <span class="facts"><bdi class="p${player}">${this.names[player]}</bdi>${after}</span></div>`;
  }

  private bestMoves(index: number, turn: TurnGrade): Content {
    const { rules, moves } = this.game;
    const ranked = rankedRows(turn);
    if (ranked.length === 0 || !moves?.reviewed) return false;
    const stops = ranked.map(({ move }) => {
      const stop = this.addMove(move, this.line[index].position, index, index);
      this.stops[stop].next = index + 1;
      return stop;
    });
    const hasChances = ranked.some(({ winChance }) => winChance !== undefined);
    const rows = ranked.map(({ move, value, winChance, proved, isPlayed }, at) => {
      const isRough = isSolved(turn) && !proved;
      return markup`<tr><td><b class="move" data-stop="${stops[at]}">${moveText(move, rules)}</b>${isPlayed && ' (played)'}<td>${move.score}<td>${writeTiles(move.leave, rules.tileSet)}<td>${isRough && '~'}${value.toFixed(1)}${hasChances && markup`<td>${winChance !== undefined && chanceText(winChance)}`}`;
    });
    const method = methodOf(turn, moves.ranking);
    const loss = turn.status === 'graded' && turn.grade === 'good' && `${lossText(turn)}. `;
    return markup`<details><summary>Best moves</summary><table><tr><th>Move<th>Score<th>Leave<th>${method === 'equity' ? 'Equity' : 'Value'}${hasChances && markup`<th>Win`}${rows}</table><p class="muted">${loss}${method !== moves.ranking && describeMethod(turn, moves.ranking)}</p></details>`;
  }

  /** Gives the stop of a move that was not played in the game, and follows stop `back`. */
  private addMove(move: Move, before: Position, back: number, step: number): number {
    const { player, board } = before;
    const [square] = this.stops[back].placed?.[0] ?? [];
    // A play that was challenged off lies on the board for only a moment.
    const on = square === undefined || board[square] === EMPTY ? this.stops[back].on : back;
    const scores = before.scores.with(player, before.scores[player] + move.score);
    const mark: TileMark = 'suggested';
    const stop = { placed: pairsOf(move), mark, on, rack: rackBefore(move), scores, player };
    return this.stops.push({ ...stop, step, back }) - 1;
  }

  private variations(step: number): Content {
    return variationsOf(this.line, step).map((first) =>
      this.variation(first, this.line[step], step, step + 1),
    );
  }

  /** `first` is turn `number`, played from `parent`, whose stop is `back`. */
  private variation(first: GameNode, parent: GameNode, back: number, number: number): Markup {
    const { rules } = this.game;
    const items: Content[] = [];
    let others: GameNode[] = [];
    for (let node: GameNode | undefined = first; node; number++) {
      const { move, position, unfit }: GameNode = node;
      const { player } = parent.position;
      const stop = move ? this.addMove(move, parent.position, back, this.stops[back].step) : back;
      if (move && node !== first) this.stops[back].next = stop;
      const row = move
        ? this.row(stop, number, player, moveText(move, rules), signed(move.score), [
            writeTiles(rackBefore(move), rules.tileSet),
            `total ${position.scores[player]}`,
          ])
        : markup`<p class="remark">${unfit} no longer fits the game.</p>`;
      items.push(
        markup`<li>${row}${noteOf(node)}</li>`,
        others.map((other) => this.variation(other, parent, back, number)),
      );
      [parent, back] = [node, stop];
      [node, ...others] = parent.children;
    }
    return markup`<li class="variation"><ol aria-label="Variation">${items}</ol></li>\n`;
  }
}
