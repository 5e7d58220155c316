import { TOPICS } from '@banca/contracts/topics';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundIdOf, uuidV5 } from './ids.ts';
import { readMessage } from './read-message.ts';

const envelope = {
  id: 'm1',
  schemaVersion: 1,
  time: '2026-01-01T00:00:00.000Z',
  playerId: 'ana',
  game: 'flip',
  roundId: roundIdOf('ana', 'flip', 'r1'),
};
const request = { ...envelope, requestId: 'r1', currency: 'BRL', bet: { stakeCents: 100 } };
const roll = {
  ...envelope,
  inReplyTo: 'm0',
  currency: 'BRL',
  balanceCents: 0,
  digests: ['ab'.repeat(32)],
  fairness: { serverSeedHash: 'c'.repeat(64), clientSeed: 'sorte', nonce: 0 },
};
const read = (topic, value) => readMessage(topic, Buffer.from(JSON.stringify(value)));

test("a round id is RFC 9562's UUIDv5", () => {
  expect(uuidV5('6ba7b810-9dad-11d1-80b4-00c04fd430c8', 'www.example.com')).toBe(
    '2ed6657d-e927-568b-95e1-2665a8aea6a2',
  );
});

test('a request with an unknown field is invalid, while an event drops it', () => {
  expect(read('round.requested', request)).toEqual({
    kind: 'message',
    message: { topic: 'round.requested', payload: request },
  });
  expect(read('round.requested', { ...request, winCents: 9 })).toMatchObject({
    kind: 'invalid',
    cause: expect.stringContaining('winCents'),
  });
  expect(read('roll.generated', { ...roll, newer: true }).message.payload).toEqual(roll);
});

test('any bytes on any topic get a cause, never an exception or a message', () => {
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.json().map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(TOPICS)), bytes, (topic, value) => {
      expect(readMessage(topic, Buffer.from(value)).cause).toMatch(/^[^\p{Cc}]{1,500}$/u);
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('a message that lacks any one field is invalid, and the cause names the field', () => {
  for (const [topic, whole] of [
    ['round.requested', request],
    ['roll.generated', roll],
  ]) {
    for (const field of Object.keys(whole)) {
      expect(read(topic, { ...whole, [field]: undefined }).cause).toContain(field);
    }
  }
});

test('with any value in any field, a message is read as it was sent or refused by that field, and no cause quotes the digest', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(roll)), fc.jsonValue(), (field, value) => {
      const sent = JSON.parse(JSON.stringify({ ...roll, [field]: value }));
      const reading = read('roll.generated', sent);
      if (reading.kind === 'message') {
        expect(reading.message.payload).toEqual(sent);
        return;
      }
      expect(reading.cause).toContain(field);
      expect(reading.cause).not.toContain(roll.digests[0]);
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test('a message cut off anywhere is unreadable', () => {
  const whole = Buffer.from(JSON.stringify(roll));
  const kinds = [...whole.keys()].map(
    (length) => readMessage('roll.generated', whole.subarray(0, length)).kind,
  );
  expect(new Set(kinds)).toEqual(new Set(['unreadable']));
});
