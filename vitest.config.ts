import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Generous, since no test is about speed: `npm run bench` holds those targets.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
