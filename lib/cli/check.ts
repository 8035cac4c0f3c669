/** `rackback check`: verifies scores and finds missed bingos. */
import { Command } from 'commander';
import { checkGames } from '../node/check-games';
import type { Subcommand } from './program';
import { gamesToReport, reportGames, withReportOptions, type ReportOptions } from './report-games';

export const checkCommand: Subcommand = (finish) =>
  withReportOptions(new Command('check'))
    .description('verify scores and find missed bingos')
    .action(async (paths: string[], options: ReportOptions) => {
      const inputs = gamesToReport('check', paths, options);
      finish(await reportGames(checkGames(inputs, options), options));
    });
