/** The recount sheet: a page that both players can read, and check by hand. */
import type { AuditedTurn } from '../audit/audited-game';
import { pragmaValue } from '../record/transcript';
import { boardAfter } from '../replay/turn';
import type { CheckedGame, GameFinding } from '../review/checked-game';
import { describeBingoSearch } from './word-findings';
import { rulesLabel } from '../rules/presets';
import { CHALLENGE_LABELS, ENDING_LABELS } from '../rules/rule-set';
import { describeFinding } from './finding-text';
import {
  columnsOf,
  GRADE_COLUMNS,
  gradeRows,
  NUMBER_COLUMNS,
  playerSummaries,
  TABLE_KEY,
  type GradeColumn,
} from './grade-rows';
import { describeMoveReview } from './grade-text';
import { boardSvg, tilesSvg } from './html/board-svg';
import { markup, type Markup } from './html/markup';
import { PAGE_END, pageStart } from './html/printed-page';
import { scoreChartSvg } from './html/score-chart-svg';
import { listOf } from './phrases';
import { describeMove, playArithmetic } from './turn-text';
import { describeVerdict } from './verdict-text';

export const recountTitle = ({ transcript }: CheckedGame): string =>
  `Recount: ${listOf(transcript.players.map(({ name }) => name))}`;

export function recountSheet(source: string, game: CheckedGame): string {
  // A recount settles the score. How well anyone played is no part of that.
  return pageStart(recountTitle(game)) + recountArticle(source, game, false).source + PAGE_END;
}

/** The recount sheet with the game's grades. */
export const reviewPage = (source: string, game: CheckedGame): string =>
  pageStart(recountTitle(game)) + recountArticle(source, game).source + PAGE_END;

/** One game, for a page that may hold several. */
export function recountArticle(source: string, game: CheckedGame, showsGrades = true): Markup {
  const { tone, headline, details } = describeVerdict(game);
  const subtitle = [recountTitle(game), pragmaValue(game.transcript, 'title'), source].filter(
    Boolean,
  );
  const problems = game.findings.filter(({ severity }) => severity !== 'info');
  const { diagnostics } = game.transcript;
  return markup`<article style="--fit: ${printScale(game, details.length)}">
<p class="muted">${subtitle.join(' · ')}</p>
<header class="card ${tone}"><h1>${headline}</h1>${details.map((detail) => markup`<p>${detail}</p>`)}</header>
<p class="muted">${rulesSentence(game)}</p>
<div class="columns"><div>${finalBoard(game)}</div><div>${totalsTable(game)}<h2>Score by turn</h2>${scoreChartSvg(game)}</div></div>
${problems.length + diagnostics.length > 0 && markup`<h2>Findings</h2>`}
${problems.map((finding) => findingCard(finding, game))}
${diagnostics.map(({ line, message }) => markup`<p class="card unsure">Line ${line}: ${message}</p>`)}
<h2>Every turn</h2>
${turnsTable(game)}
${missedBingos(game)}
${showsGrades && gradesSection(game)}
</article>
`;
}

function finalBoard({ turns, rules }: CheckedGame): Markup {
  const wrong = turns
    .filter(({ check, withdrawn }) => check === 'wrong' && !withdrawn)
    .flatMap(({ play }) => play?.placed ?? []);
  const tiles = tilesSvg(boardAfter(turns, turns.length, rules.layout), rules, wrong, 'wrong');
  return boardSvg(rules.layout, 'The final board. The table of turns lists each play.', tiles);
}

function rulesSentence({ rules }: CheckedGame): string {
  const { tileSet, layout, bingoBonus, challenge, ending } = rules;
  return [
    `Rules: ${rulesLabel(rules)}`,
    `Tiles: ${tileSet.label}`,
    `Board: ${layout.label}`,
    `Bingo: ${bingoBonus} points`,
    challenge !== 'unknown' && `Challenges (${CHALLENGE_LABELS[challenge]})`,
    ending !== 'either' && `Ending (${ENDING_LABELS[ending]})`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Heights in print, in rows of the table of turns. The page is US Letter, which is shorter than A4. */
const ROWS = { page: 54, top: 26, finding: 4.5, diagnostic: 2.5 };
/** Any smaller could not be read, so a longer recount takes a second page. */
const SMALLEST_SCALE = 0.55;

/** The page has no script to measure itself with, so its height is estimated. */
function printScale(game: CheckedGame, details: number): string {
  const problems = game.findings.filter(({ severity }) => severity !== 'info');
  const cards = problems.map((finding) => {
    const { causes, arithmetic } = describeFinding(finding, game);
    return ROWS.finding + causes.length + arithmetic.length;
  });
  const rows =
    cards.reduce((sum, height) => sum + height, ROWS.top + details + game.turns.length) +
    ROWS.diagnostic * game.transcript.diagnostics.length;
  return Math.max(SMALLEST_SCALE, Math.min(1, ROWS.page / rows)).toFixed(2);
}

function totalsTable({ transcript, verdict }: CheckedGame): Markup {
  const rows = transcript.players.map(({ name }, player) => {
    return markup`<tr><th scope="row">${name}</th><td class="number">${verdict.recorded.totals[player]}</td><td class="number"><b>${verdict.corrected.totals[player]}</b></td></tr>`;
  });
  return markup`<table><thead><tr><th>Player</th><th class="number">Recorded</th><th class="number">Corrected</th></tr></thead><tbody>${rows}</tbody></table>`;
}

function findingCard(finding: GameFinding, game: CheckedGame): Markup {
  const { label, message, causes, arithmetic } = describeFinding(finding, game);
  const { name } = game.transcript.players[finding.player];
  const rows = arithmetic.map(({ label: word, working, points }) => {
    return markup`<tr><th scope="row">${word}</th><td>${working}</td><td class="number">${points}</td></tr>`;
  });
  return markup`<section class="card ${finding.severity === 'error' ? 'bad' : 'unsure'}">
<h3>${label}: ${name}, turn ${finding.turn + 1}${finding.line !== finding.turn + 1 && ` (line ${finding.line})`}</h3>
<p>${message}</p>
${rows.length > 0 && markup`<table>${rows}</table>`}
${causes.map((cause, index) => markup`<p>${index === 0 ? 'Likely cause' : 'Also possible'}: ${cause}</p>`)}
</section>`;
}

function turnsTable(game: CheckedGame): Markup {
  const { turns, transcript, findings } = game;
  const rows = turns.map((turn, index) => {
    const { player, score, total } = turn.event;
    const isWrong = findings.some(
      (finding) => finding.turn === index && finding.severity === 'error',
    );
    const mark = turn.inference && (turn.inference.certain ? ' *' : ' *?');
    return markup`<tr class="${isWrong && 'bad'}"><td class="number">${index + 1}</td><td>${transcript.players[player].name}</td><td>${describeMove(turn, game)}${mark}</td><td class="muted">${workingOf(turn, game)}</td>${numberCell(score, turn.correctScore)}${numberCell(total, turn.correctedTotals[player])}</tr>\n`;
  });
  const isInferred = turns.some(({ inference }) => inference);
  return markup`<table><thead><tr><th class="number">Turn</th><th>Player</th><th>Move</th><th>Arithmetic</th><th class="number">Score</th><th class="number">Total</th></tr></thead><tbody>${rows}</tbody></table>
${isInferred && markup`<p class="muted">* Placed from the words and scores. *? Other places fit too.</p>`}`;
}

/** One word shows its letters; several show what each is worth, which fits on a line. */
function workingOf({ play, check }: AuditedTurn, { rules }: CheckedGame): string {
  if (check === 'unchecked') return 'not confirmed';
  const rows = play ? playArithmetic(play, rules) : [];
  return rows.length === 1
    ? rows[0].working
    : rows.map(({ label, points }) => `${label} ${points}`).join(' + ');
}

function numberCell(recorded: number | undefined, correct: number): Markup {
  const differs = recorded !== undefined && recorded !== correct;
  return markup`<td class="number">${differs && markup`<s>${recorded}</s> `}${correct}</td>`;
}

function missedBingos(game: CheckedGame): Markup | undefined {
  if (!game.bingos?.searched || !game.findings.some(({ kind }) => kind === 'missed-bingo'))
    return undefined;
  const lines = game.findings
    .filter(({ kind }) => kind === 'missed-bingo')
    .map((finding) => {
      return markup`<p>Turn ${finding.turn + 1}, ${game.transcript.players[finding.player].name}: ${describeFinding(finding, game).message}</p>`;
    });
  return markup`<section class="unprinted"><h2>Bingos not played</h2>${lines}<p class="muted">${describeBingoSearch(game)}</p></section>`;
}

const classOf = (column: GradeColumn): string =>
  NUMBER_COLUMNS.includes(column) ? 'number' : column === 'player' ? '' : 'whole';

function gradesSection(game: CheckedGame): Markup | undefined {
  const rows = gradeRows(game);
  if (!rows.some(({ grade }) => grade)) return undefined;
  const columns = columnsOf(rows);
  const headings = columns.map(
    (column) => markup`<th class="${classOf(column)}">${GRADE_COLUMNS[column]}</th>`,
  );
  const body = rows.map((row) => {
    const cells = columns.map(
      (column) => markup`<td class="${classOf(column)}">${row[column]}</td>`,
    );
    const note =
      row.note &&
      markup`<tr><td></td><td class="muted" colspan="${columns.length - 1}">${row.note}</td></tr>`;
    return markup`<tr class="${row.note && 'noted'}">${cells}</tr>${note}\n`;
  });
  return markup`<h2>How good each move was</h2>
${playerSummaries(game).map((summary) => markup`<p>${summary}</p>`)}
<table><thead><tr>${headings}</tr></thead><tbody>${body}</tbody></table>
<p class="muted">${TABLE_KEY} ${describeMoveReview(game)}</p>`;
}
