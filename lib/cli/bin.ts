#!/usr/bin/env node
import { runProgram } from './program';
import { EXIT, warn } from './terminal';

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') process.exit();
  warn(`The output could not be written: ${message}.`);
  process.exit(EXIT.badInput);
});
// The results matter more than the messages.
process.stderr.on('error', () => {});

process.exitCode = await runProgram(process.argv.slice(2));
