import { readFileSync } from 'node:fs';
import { assetPath } from '@banca/runtime/assets';

export const ALERTS_FILE = assetPath('infra/monitoring/alerts.yml');

export function dashboardQueries(): string[] {
  const { panels } = JSON.parse(readFileSync(assetPath('infra/monitoring/dashboard.json'), 'utf8')) as {
    panels: { targets: { expr: string }[] }[];
  };
  return panels.flatMap(({ targets }) => targets.map(({ expr }) => expr));
}
