/** The recount sheet: a page that both players can read, and check by hand. */
import type { AuditedTurn } from '../audit/audited-game';
import { pragmaValue } from '../record/transcript';
import { boardAfter } from '../replay/turn';
import type { CheckedGame, GameFinding } from '../review/checked-game';
import { describeBingoSearch } from './word-findings';
import { rulesLabel } from '../rules/presets';
import { CHALLENGE_LABELS, ENDING_LABELS } from '../rules/rule-set';
import { describeFinding } from './finding-text';
import { boardSvg, tilesSvg } from './html/board-svg';
import { markup, type Content, type Markup } from './html/markup';
import { PAGE_END, pageStart } from './html/printed-page';
import { scoreChartSvg } from './html/score-chart-svg';
import { listOf, UNJUDGED_BINGOS } from './phrases';
import { playArithmetic, turnMoveText } from './turn-text';
import { describeVerdict } from './verdict-text';

export const recountTitle = ({ transcript }: CheckedGame): string =>
  `Recount: ${listOf(transcript.players.map(({ name }) => name))}`;

export function recountSheet(source: string, game: CheckedGame): string {
  return pageStart(recountTitle(game)) + recountArticle(source, game).source + PAGE_END;
}

/** One game, for a page that may hold several. It settles the score, so it has no grades. */
export function recountArticle(source: string, game: CheckedGame): Markup {
  const { tone, headline, details } = describeVerdict(game);
  const subtitle = [recountTitle(game), pragmaValue(game.transcript, 'title'), source].filter(
    Boolean,
  );
  const problems = game.findings.filter(({ severity }) => severity !== 'info');
  const { diagnostics, notes } = game.transcript;
  return markup`<article style="--fit: ${printScale(game, details.length)}">
<p class="muted">${subtitle.join(' · ')}</p>
<header class="card ${tone}"><h1>${headline}</h1>${details.map((detail) => markup`<p>${detail}</p>`)}</header>
<p class="muted">${rulesSentence(game)}</p>
<div class="columns"><div>${finalBoard(game)}</div><div>${totalsTable(game)}<h2>Score by turn</h2>${scoreChartSvg(game)}</div></div>
${problems.length + diagnostics.length > 0 && markup`<h2>Findings</h2>`}
${problems.map((finding) => findingCard(finding, game))}
${diagnosticCards(game)}
<h2>Every turn</h2>
${notes.length > 0 && markup`<p class="note unprinted">${notes.join('\n')}</p>`}
${turnsTable(game)}
${missedBingos(game)}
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

export function rulesSentence({ rules }: CheckedGame): string {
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

export function findingCard(finding: GameFinding, game: CheckedGame): Markup {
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

export const diagnosticCards = ({ transcript }: CheckedGame): Markup[] =>
  transcript.diagnostics.map(
    ({ line, message }) => markup`<p class="card unsure">Line ${line}: ${message}</p>`,
  );

export const inferenceMark = ({ inference }: AuditedTurn): string =>
  inference ? (inference.certain ? ' *' : ' *?') : '';

export const inferenceKey = ({ turns }: CheckedGame): Content =>
  turns.some(({ inference }) => inference) &&
  markup`<p class="muted">* Placed from the words and scores. *? Other places fit too.</p>`;

/** Notes show on a screen, and are left out of the printed page. */
function turnsTable(game: CheckedGame): Markup {
  const { turns, transcript, findings } = game;
  const rows = turns.map((turn, index) => {
    const { player, score, total, notes } = turn.event;
    const isWrong = findings.some(
      (finding) => finding.turn === index && finding.severity === 'error',
    );
    const note =
      notes.some(Boolean) &&
      markup`<tr class="unprinted"><td></td><td class="note" colspan="5">${notes.join('\n')}</td></tr>`;
    return markup`<tr class="${isWrong && 'bad'}"><td class="number">${index + 1}</td><td>${transcript.players[player].name}</td><td>${turnMoveText(turn, game)}${inferenceMark(turn)}</td><td class="muted">${workingOf(turn, game)}</td><td class="number">${correctedNumber(score, turn.correctScore)}</td><td class="number">${correctedNumber(total, turn.correctedTotals[player])}</td></tr>${note}\n`;
  });
  return markup`<table><thead><tr><th class="number">Turn</th><th>Player</th><th>Move</th><th>Arithmetic</th><th class="number">Score</th><th class="number">Total</th></tr></thead><tbody>${rows}</tbody></table>
${inferenceKey(game)}`;
}

/** One word shows its letters; several show what each is worth, which fits on a line. */
function workingOf({ play, check }: AuditedTurn, { rules }: CheckedGame): string {
  if (check === 'unchecked') return 'not confirmed';
  const rows = play ? playArithmetic(play, rules) : [];
  return rows.length === 1
    ? rows[0].working
    : rows.map(({ label, points }) => `${label} ${points}`).join(' + ');
}

export function correctedNumber(
  recorded: number | undefined,
  correct: number,
  write: (value: number) => string = String,
): Markup {
  const differs = recorded !== undefined && recorded !== correct;
  return markup`${differs && markup`<s>${write(recorded)}</s> `}${write(correct)}`;
}

function missedBingos(game: CheckedGame): Markup | undefined {
  if (!game.bingos?.searched || !game.findings.some(({ kind }) => kind === 'missed-bingo'))
    return undefined;
  const lines = game.findings
    .filter(({ kind }) => kind === 'missed-bingo')
    .map((finding) => {
      return markup`<p>Turn ${finding.turn + 1}, ${game.transcript.players[finding.player].name}: ${describeFinding(finding, game).message}</p>`;
    });
  return markup`<section class="unprinted"><h2>${UNJUDGED_BINGOS}</h2>${lines}<p class="muted">${describeBingoSearch(game)}</p></section>`;
}
