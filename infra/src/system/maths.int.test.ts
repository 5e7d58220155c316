import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SHIPPED_REEL_SET } from '@banca/cyber-sampa/rules/shipped';
import { flipStudy } from '@banca/flip/rules/study';
import { afterAll, describe, expect, inject, test } from 'vitest';

const cwd = mkdtempSync(join(tmpdir(), 'banca-maths-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const banca = (line) =>
  new Promise((resolve) => {
    execFile(process.execPath, [inject('bundle'), ...line.split(' ')], { cwd }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
const save = (name, content) => writeFileSync(join(cwd, name), JSON.stringify(content));

async function report(line) {
  const { code, stdout, stderr } = await banca(`${line} --json`);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe.concurrent('the commands for mathematicians', () => {
  test.each(['flip', 'cyber-sampa', 'besouro-turbo'])('math %s gives the RTP and its parts', async (game) => {
    const sheet = await report(`math ${game}`);
    expect(sheet).toMatchObject({ game, rtp: expect.closeTo(0.94, 3) });
    expect(Object.values(sheet.parts).reduce((sum, part) => sum + part)).toBeCloseTo(sheet.rtp, 10);
    for (const figure of [sheet.hitRate, sheet.standardDeviation, sheet.topPrize.probability])
      expect(figure).toBeGreaterThan(0);
  });

  test('a seed plays the same rounds on one thread as on three, and another seed does not', async () => {
    const line = 'simulate flip --variant praia --rounds 4e6';
    const [one, three, other] = await Promise.all(
      [`${line} --threads 1`, `${line} --threads 3`, `${line} --threads 1 --seed x`].map(report),
    );
    const { seconds, cpuSeconds, roundsPerSecond } = one;
    expect(one).toMatchObject({
      variant: 'praia',
      rounds: 4_000_000,
      verdict: 'agrees',
      roundsPerSecond: Math.round(4e6 / seconds),
    });
    expect({ ...three, seconds, cpuSeconds, roundsPerSecond }).toEqual({ ...one, threads: 3 });
    expect(other.winCents).not.toBe(one.winCents);
  });

  test('simulate shows progress and a verdict, and writes a sheet with its plots', async () => {
    const { code, stdout, stderr } = await banca(
      'simulate cyber-sampa --rounds 200_000 --threads 2 --strategy random-holds --html sheet.html',
    );
    expect(code).toBe(0);
    expect(stderr).toContain('100%  200,000 rounds');
    expect(stdout).toMatch(/Verdict +agrees with the guaranteed bounds/);
    const page = readFileSync(join(cwd, 'sheet.html'), 'utf8');
    expect(page.match(/(?<=<figure><h2>)[^<]+/g)).toEqual([
      'Pays and their odds',
      'Win distribution',
      'Convergence',
    ]);
    expect(page).not.toMatch(/NaN|Infinity|undefined/);
  });

  test("a list of cases is read, an item's name stays text, and one round can be plotted", async () => {
    const cases = structuredClone(Object.values(flipStudy.shipped));
    cases[1].items[0].name = '<script>"x"</script>';
    save('cases.json', cases);
    const run = await report(
      `simulate flip --file cases.json --variant ${cases[1].id} --rounds 1 --html case.html`,
    );
    expect(run).toMatchObject({ variant: cases[1].id, rounds: 1, verdict: 'inconclusive' });
    const page = readFileSync(join(cwd, 'case.html'), 'utf8');
    expect(page).toContain('&#60;script&#62;&#34;x&#34;');
    expect(page).not.toMatch(/<script|NaN|Infinity/);
  });

  test('strips aims at another RTP, and math accepts what it wrote', async () => {
    await report('strips --rtp 96% --name generous --out generous.json');
    expect(await report('math cyber-sampa --file generous.json')).toMatchObject({
      variant: 'generous',
      rtp: expect.closeTo(0.96, 3),
    });
  });

  test('solve finds the odds of a sheet that has none, and math reads a sheet that has them', async () => {
    const sheet = (chances) =>
      `Case id,Case name,Price,Item,Value,Rarity,Chance\no,O,5,A,3.95,Comum,${chances[0]}\no,O,5,B,100,Oculto,${chances[1]}`;
    writeFileSync(join(cwd, 'bare.csv'), sheet(['', '']));
    writeFileSync(join(cwd, 'odds.csv'), sheet(['99%', '1%']));
    await report('solve flip bare.csv --rtp 98.21% --out solved.json');
    const [solved, read] = await Promise.all(
      ['solved.json', 'odds.csv'].map((name) => report(`math flip --file ${name}`)),
    );
    expect(solved).toEqual(read);
    expect(read.tables[0].rows).toContainEqual(['B', 'COVERT', 10_000, 99_000, 99_999, 1000]);
    const { low, high } = read.intervals.find(
      ({ rounds, confidence }) => rounds === 1e6 && confidence === 0.95,
    );
    expect((high - low) / 2).toBeCloseTo((1.96 * 19.21 * Math.sqrt(0.99 * 0.01)) / 1000, 6);
  });

  test('each prize table has a version and a hash of its own', async () => {
    const sheets = await Promise.all(
      ['', ' --variant sandbox', ' --rtp 90%'].map((rest) => report(`math besouro-turbo${rest}`)),
    );
    expect(new Set(sheets.map(({ tableVersion }) => tableVersion)).size).toBe(3);
    for (const { tableVersion, hashes } of sheets)
      expect(hashes['Prize table']).toContain(tableVersion.split('@')[1]);
    expect(sheets[0].rules.at(-1)).toContain('90.9% without Z-Balls');
  });

  test('maths outside its stated RTP is a failed check, and is not simulated', async () => {
    save('wrong.json', { ...SHIPPED_REEL_SET, rtp: 0.95 });
    const { code, stdout } = await banca('simulate cyber-sampa --file wrong.json --html wrong.html --json');
    expect([code, JSON.parse(stdout)]).toEqual([
      1,
      { error: 'the reel set states an RTP of 95.0000%, but returns 93.9992%' },
    ]);
    expect(existsSync(join(cwd, 'wrong.html'))).toBe(false);
  });

  test.each([
    ['math poker', 'choose one of flip, cyber-sampa, besouro-turbo'],
    ['math flip --variant none', 'there is no variant "none"'],
    ['math flip --file none.json', 'cannot read none.json'],
    ['math flip --file own.json --html own.json', 'it is the file being read'],
    ['simulate cyber-sampa --strategy constructor', 'choose one of best-nudge'],
    ['simulate flip --rounds 1.000', 'whole number from 1'],
    ['simulate flip --rounds 1e12 --html none/sheet.html', 'cannot write none/sheet.html'],
    ['strips --rtp 96 --out reels.json', 'such as 0.96 or 96%'],
  ])('%s cannot run, and says why', async (line, cause) => {
    expect(await banca(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
