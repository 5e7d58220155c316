import { expect, test } from 'vitest';
import { breakingChanges } from './breaking-changes.ts';
import { currentContracts, readSnapshot } from './snapshot.ts';

const current = await currentContracts();

test('nothing in the stored snapshot of the contracts has been broken', () => {
  const snapshot = readSnapshot();
  expect(Object.keys(snapshot)).toEqual(expect.arrayContaining(['/openapi.json', '/asyncapi.json']));
  expect(breakingChanges(snapshot, current)).toEqual([]);
});

/** The changes found after an edit to the gateway's document or to that of the topics. */
function after(edit) {
  const before = { api: current['/openapi.json'], bus: current['/asyncapi.json'] };
  const { api, bus } = structuredClone(before);
  const body = (path) => api.paths[path].post.requestBody.content['application/json'].schema;
  edit({
    api,
    bus,
    schemas: api.components.schemas,
    round: api.components.schemas.Round,
    session: body('/v1/sessions'),
    bets: body('/v1/rounds').anyOf,
    history: api.paths['/v1/rounds'].get,
    payload: (topic) => Object.values(bus.channels[topic].messages)[0].payload,
  });
  return breakingChanges(before, { api, bus });
}

function addRequired(schema, name) {
  schema.properties[name] = { type: 'string' };
  schema.required = [...(schema.required ?? []), name];
}

const page = { name: 'page', in: 'query', schema: { type: 'integer' } };
const dice = { type: 'object', properties: { face: { type: 'integer' } }, required: ['face'] };

test.each([
  ['a new route', ({ api, history }) => (api.paths['/v1/new'] = { get: history })],
  ['a new code', ({ api }) => (api['x-status-of-code'].NEW = 409)],
  ['a new field in a reply', ({ round }) => addRequired(round, 'extra')],
  ['a new optional field in a request', ({ session }) => (session.properties.extra = { type: 'string' })],
  ['a new optional parameter', ({ history }) => history.parameters.push({ ...page, required: false })],
  ['a new value in a request', ({ session }) => session.properties.locale.enum.push('es')],
  ['a looser bound on a request', ({ history }) => (history.parameters[0].schema.maximum = 500)],
  ['a reply that is never null now', ({ round }) => (round.properties.mathVersion.type = 'string')],
  ['a new title', ({ round, bets }) => [round.properties.result.anyOf.push(dice), bets.push(dice)]],
  ['new wording', ({ round }) => (round.properties.status.description = 'Reworded')],
  ['a new topic', ({ bus }) => (bus.channels['round.new'] = bus.channels['round.settled'])],
  ['a new field in an answer', ({ payload }) => addRequired(payload('round.settled'), 'extra')],
])('%s passes', (_name, edit) => {
  expect(after(edit)).toEqual([]);
});

test.each([
  ['api /v1/balance: was removed', ({ api }) => delete api.paths['/v1/balance']],
  ['api GET /v1/rounds: was removed', ({ api }) => delete api.paths['/v1/rounds'].get],
  ['api GET /v1/rounds: its security changed', ({ history }) => (history.security = [{ operatorKey: [] }])],
  [
    'api GET /v1/rounds query page: is now required',
    ({ history }) => history.parameters.push({ ...page, required: true }),
  ],
  [
    'api GET /v1/rounds query limit: its maximum changed',
    ({ history }) => (history.parameters[0].schema.maximum = 50),
  ],
  [
    'api GET /v1/rounds query limit: its default changed',
    ({ history }) => (history.parameters[0].schema.default = 5),
  ],
  [
    'api POST /v1/sessions 201: was removed',
    ({ api }) => delete api.paths['/v1/sessions'].post.responses[201],
  ],
  ['api POST /v1/sessions body.extra: is now required', ({ session }) => addRequired(session, 'extra')],
  [
    'api POST /v1/sessions body.locale: its set of values changed',
    ({ session }) => session.properties.locale.enum.pop(),
  ],
  [
    'api POST /v1/sessions body.playerId: its pattern changed',
    ({ session }) => (session.properties.playerId.pattern = '^a$'),
  ],
  ['api POST /v1/rounds body.holds: was removed', ({ bets }) => delete bets[1].properties.holds],
  ['api POST /v1/rounds body.game: its set of values changed', ({ bets }) => bets.splice(2, 1)],
  ['api POST /v1/rounds 200.winCents: was removed', ({ round }) => delete round.properties.winCents],
  ['api POST /v1/rounds 200.roundId: may now be absent', ({ round }) => round.required.shift()],
  [
    'api POST /v1/rounds 200.winCents: its type changed',
    ({ round }) => (round.properties.winCents.type = ['integer', 'null']),
  ],
  [
    'api POST /v1/rounds 200.status: its set of values changed',
    ({ round }) => round.properties.status.enum.push('void'),
  ],
  [
    'api GET /v1/rounds 200.rounds[].result.roll: its type changed',
    ({ schemas }) => (schemas.FlipResult.properties.roll.type = 'number'),
  ],
  ['api problem.code: was removed', ({ schemas }) => delete schemas.Problem.properties.code],
  ['api ROUND_OPEN: its status changed', ({ api }) => (api['x-status-of-code'].ROUND_OPEN = 422)],
  ['api ROUND_OPEN: was removed', ({ api }) => delete api['x-status-of-code'].ROUND_OPEN],
  ['bus round.settled: was removed', ({ bus }) => delete bus.channels['round.settled']],
  [
    'bus round.settled.inReplyTo: was removed',
    ({ payload }) => delete payload('round.settled').properties.inReplyTo,
  ],
  [
    'bus round.requested.extra: is now required',
    ({ payload }) => addRequired(payload('round.requested'), 'extra'),
  ],
  [
    'bus stake.reserved.extra: is now required',
    ({ payload }) => addRequired(payload('stake.reserved'), 'extra'),
  ],
])('fails with "%s"', (change, edit) => {
  expect(after(edit)).toContain(change);
});
