import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureTool, runProgram } from '@banca/local/tools';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ALERTS_FILE, dashboardQueries } from './files.ts';

const dir = mkdtempSync(join(tmpdir(), 'banca-alerts-'));
afterAll(() => rmSync(dir, { recursive: true }));
const { rules } = parse(readFileSync(ALERTS_FILE, 'utf8')).groups[0];

async function promtool(command, content) {
  const file = join(dir, `${command}.json`);
  writeFileSync(file, JSON.stringify(content));
  return runProgram(await ensureTool('promtool'), [command, 'rules', file]);
}

const answers = (fast) => ({
  'banca_answer_seconds_bucket{le="1"}': `0+${fast}x40`,
  'banca_answer_seconds_bucket{le="5"}': '0+100x40',
  'banca_answer_seconds_bucket{le="+Inf"}': '0+100x40',
});

/** A sample a minute: an alert, series under which it stays quiet, and series under which it fires at minute 40. */
const CASES = [
  [
    'BancaServiceDown',
    {
      'banca_ready{service="seed",instance="a"}': '0x40',
      'banca_ready{service="seed",instance="b"}': '1x40',
    },
    { 'banca_ready{service="seed"}': '1x30 0x9' },
  ],
  ['BancaServiceDown', { 'banca_ready{service="seed"}': '1x40' }, { 'banca_ready{service="seed"}': '1x20' }],
  ['BancaSlowAnswers', answers(100), answers(90)],
  ['BancaBacklog', { banca_consumer_lag: '0x37 9000x2' }, { banca_consumer_lag: '9000x40' }],
  ['BancaDeadLetters', { banca_dead_letters_total: '1x40' }, { banca_dead_letters_total: '1x35 2x4' }],
  ['BancaDeadLetters', {}, { banca_dead_letters_total: '_x36 1x4' }],
  [
    'BancaWinsDelayed',
    { banca_wallet_oldest_owed_seconds: '60x40' },
    { banca_wallet_oldest_owed_seconds: '0+60x40' },
  ],
  ...Object.entries({
    BancaAwaitsRecovery: 'banca_awaiting_recovery',
    BancaRoundsSetAside: 'banca_set_aside_rounds',
    BancaSeriesMismatch: 'banca_series_mismatches',
    BancaOperatorWalletDown: 'banca_wallet_down',
    BancaWinsRefused: 'banca_wallet_owed_refused',
  }).map(([alert, metric]) => [alert, { [metric]: '1x20 0x19' }, { [metric]: '0x20 1x19' }]),
];

test('every alert fires on its fault and is otherwise quiet', async () => {
  expect(new Set(CASES.map(([alert]) => alert))).toEqual(new Set(rules.map(({ alert }) => alert)));
  const tests = CASES.flatMap(([alert, ...both]) =>
    both.map((series, firing) => ({
      interval: '1m',
      input_series: Object.entries(series).map(([name, values]) => ({ series: name, values })),
      promql_expr_test: [
        {
          expr: `count(ALERTS{alertname="${alert}", alertstate="firing"}) or vector(0)`,
          eval_time: '40m',
          exp_samples: [{ labels: '{}', value: firing }],
        },
      ],
    })),
  );
  expect(await promtool('test', { rule_files: [ALERTS_FILE], tests })).toContain('SUCCESS');
});

test('every alert says what to do', () => {
  expect(rules.filter(({ annotations }) => !annotations.action)).toEqual([]);
});

test("Prometheus accepts the dashboard's queries", async () => {
  const queries = dashboardQueries().map((expr, index) => ({ record: `query_${index}`, expr }));
  expect(await promtool('check', { groups: [{ name: 'dashboard', rules: queries }] })).toContain(
    `${queries.length} rules found`,
  );
});
