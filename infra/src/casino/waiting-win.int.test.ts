import { expect, onTestFinished, test } from 'vitest';
import { startRig } from '../system/rig.ts';
import { addBrand } from './brand.ts';
import { callsOf, FLIP } from './brands.ts';

test('a result whose win is slow is stored before its offset is committed, and answered from there', async () => {
  const rig = await startRig();
  const brand = await addBrand(rig.operator, 'slow', 'softswiss', { timeoutMs: 10_000 });
  onTestFinished(() => brand.stop().then(rig.stop));
  brand.casino.faultFor = ({ type }) => {
    brand.casino.delayMs = type === 'win' ? 3_600_000 : 0;
  };
  const player = await brand.launch('ana', 1_000_000);
  let round;
  do round = await player.play(FLIP);
  while (round.winCents === 0);

  expect(round).toMatchObject({ status: 'settled', paidAt: null });
  expect(await callsOf(brand, round)).toMatchObject([
    { kind: 'debit', status: 'confirmed', calls: [{ httpStatus: 200 }] },
    { kind: 'credit', status: 'pending', attempts: 1, calls: [] },
  ]);
});
