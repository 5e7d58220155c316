import { DIALECTS } from '@banca/dialects/dialects';
import { newKeyPair } from '@banca/dialects/rsa-keys';
import { beforeAll, expect, test } from 'vitest';
import { Casino } from './casino.ts';
import { checkWallet } from './check.ts';

let pair;
beforeAll(async () => {
  pair = await newKeyPair();
});

/** Gives the rules that did not pass, and the balance afterwards. `flaw` may answer an order in place of the books. */
async function check(name, flaw = () => undefined, change = () => ({})) {
  const casino = new Casino('casino', name);
  const { books } = casino;
  const wallet = name === 'softswiss' ? await casino.newSettings('') : { signingKey: pair.publicKey };
  casino.trust(wallet);
  const apply = books.apply.bind(books);
  books.apply = (order) => flaw(order, apply, books) ?? apply(order);
  books.deposit('ana', 'BRL', 1000);
  const [token, expiredToken] = [books.openSession('ana', 'BRL'), books.openSession('ana', 'BRL')];
  books.endSession(expiredToken);
  const dialect = DIALECTS[name];
  const rules = await checkWallet({
    dialect,
    url: 'http://127.0.0.1',
    timeoutMs: 10_000,
    post: ({ url, headers, body }) => casino.answer({ path: url.pathname, headers, body }),
    sign: dialect.signatures.signer(wallet.secret ?? pair.privateKey),
    player: { playerId: 'ana', currency: 'BRL', game: 'dice', token },
    stakeCents: 100,
    expiredToken,
    ...change(casino),
  });
  return [
    rules.filter(({ status }) => status !== 'passed').map((rule) => `${rule.status} ${rule.name}`),
    books.balance('ana', 'BRL'),
  ];
}

test.each(Object.keys(DIALECTS))(
  'a sound %s wallet keeps every rule, and ends one stake lower',
  async (name) => {
    expect(await check(name)).toEqual([[], 900]);
  },
);

const refused = (refusal) => ({ refusal, playerId: 'ana', currency: 'BRL', balanceCents: 0 });

// biome-ignore format: a table
test.each([
  ['repeat', (order, apply, books) => order.type === 'win' && books.entries.has(order.id) ? apply({ ...order, id: `${order.id}-again` }) : undefined],
  ['repeat', (order, _, books) => order.type === 'rollback' && books.entries.has(order.id) ? refused('conflict') : undefined],
  ['conflict', (order, apply, books) => apply({ ...order, amountCents: books.entries.get(order.id)?.amountCents ?? order.amountCents })],
  ['early rollback', (order, apply, books) => order.type === 'rollback' && !books.entries.has(order.referenceId) ? apply({ ...order, type: 'balance' }) : undefined],
  ['late win', (order, _, books) => books.sessions.get(order.token).isOver ? refused('token_expired') : undefined],
  ['loss', (order) => order.type === 'win' && order.amountCents === 0 ? refused('other') : undefined],
  ['funds', (order) => order.amountCents > 500 ? refused('other') : undefined],
])('a wallet that breaks the rule "%s" is told so', async (rule, flaw) => {
  expect((await check('caleta', flaw))[0]).toEqual([`failed ${rule}`]);
});

test('a wallet that checks no signature is told so, and gets the stake back', async () => {
  const trusting = (casino) => void (casino.isFromBanca = () => true);
  expect(await check('softswiss', undefined, trusting)).toEqual([['failed signature'], 900]);
});

test('with no ended session, the late win is not passed but left unchecked', async () => {
  expect((await check('hub88', undefined, () => ({ expiredToken: undefined })))[0]).toEqual([
    'unchecked late win',
  ]);
});

test('a wallet that cannot be used at all stops the check, with the cause', async () => {
  await expect(check('caleta', () => refused('token_unknown'))).rejects.toThrow('RS_ERROR_INVALID_TOKEN');
  await expect(check('caleta', undefined, () => ({ stakeCents: 400 }))).rejects.toThrow('needs 12.00 BRL');
});
