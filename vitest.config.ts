import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{packages,services,infra}/**/*.test.ts'], exclude: ['**/node_modules/**'], testTimeout: 120_000, hookTimeout: 180_000 },
});
