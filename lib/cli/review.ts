/** `rackback review`: `check`, and the engine's view of each turn. */
import { Command } from 'commander';
import { REVIEW_DEFAULTS, reviewGames, type ReviewSettings } from '../node/review-games';
import { parseSeconds, wholeNumber } from './options';
import type { Subcommand } from './program';
import { gamesToReport, reportGames, withReportOptions, type ReportOptions } from './report-games';
import { showProgress } from './terminal';

export const reviewCommand: Subcommand = (finish) =>
  withReportOptions(new Command('review'))
    .description('check games, and grade each move against the best')
    .option('--top <n>', 'how many of the best moves to give', wholeNumber(1), REVIEW_DEFAULTS.top)
    .option('--seconds <n>', 'search each endgame turn for up to this long', parseSeconds)
    .option('--simulate', 'play the leading moves out, which takes seconds a turn')
    .option('--seed <n>', "the simulation's random seed", wholeNumber(0), REVIEW_DEFAULTS.seed)
    .option('--threads <n>', 'how many threads to use (default: one a core)', wholeNumber(1))
    .action(async (paths: string[], options: ReportOptions & ReviewSettings) => {
      const inputs = gamesToReport('review', paths, options);
      finish(await reportGames(reviewGames(inputs, options, showProgress), options));
    });
