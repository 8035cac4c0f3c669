import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  reporter: 'list',
  forbidOnly: true,
  workers: 1,
  // Generous, since no test is about speed: `npm run bench` holds those targets.
  timeout: 120_000,
  expect: { timeout: 15_000 },
});
