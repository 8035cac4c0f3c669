import { configDefaults, defineConfig, type TestProjectConfiguration } from 'vitest/config';

const testsIn = (folder: string): string => `test/${folder}/**/*.test.ts`;

/** These replace modules and globals, or work on what a build packed, so each runs alone. */
const APART = { mocked: '{browser,components}', package: 'package', install: 'install' };

const apart = ([name, folder]: string[]): TestProjectConfiguration => ({
  extends: true,
  test: { name, include: [testsIn(folder)] },
});

export default defineConfig({
  test: {
    // Generous, since no test is about speed: `npm run bench` holds those targets.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...Object.values(APART).map(testsIn)],
          // Files that share a process load and compile the engine once.
          isolate: false,
        },
      },
      ...Object.entries(APART).map(apart),
    ],
  },
});
