/** Runs the built command again and again, each time with its own arguments, streams and settings. */
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';

let runs = 0;

parentPort?.on('message', async ({ command, args, env, input, reply, done }) => {
  const written = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    process[name].removeAllListeners('error').write = (text) => {
      written[name] += text;
      return true;
    };
  }
  const stdin = Readable.from([Buffer.from(input)]);
  Object.defineProperty(process, 'stdin', { value: stdin, configurable: true });
  process.argv = [process.execPath, command, ...args];
  process.env = env;
  process.exitCode = undefined;
  // A new address makes Node run the script afresh, and keep the modules that it imports.
  await import(`${pathToFileURL(command)}?${runs++}`).catch(console.error);
  reply.postMessage({ status: process.exitCode, ...written });
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
