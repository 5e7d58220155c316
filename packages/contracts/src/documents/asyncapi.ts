import type { TitleContract } from '../title-api.ts';
import { DEAD_LETTER_TOPIC, deadLetter, TOPICS } from '../topics.ts';
import { convertSchemas } from './json-schema.ts';
import { pascalCase } from './names.ts';
import { documented } from './titles.ts';

const DESCRIPTION = [
  'A gateway sends `round.requested` and `action.requested`, and reads `round.offered`, `round.settled`, `round.refused` and `action.refused`. The other topics pass between the services.',
  "Every record's key is the player id, partitioned by murmur2. Delivery is at least once, and topics have no order between them. `KAFKA_PREFIX`, if set, goes before each topic's name.",
  'Requests with unknown fields are refused; readers must ignore unknown fields, and tolerate new codes, titles and action types.',
].join('\n\n');

const CHANNELS = Object.entries({
  ...TOPICS,
  [DEAD_LETTER_TOPIC]: {
    from: 'service',
    to: 'operator',
    summary: 'A message that a service set aside, with the cause',
    schema: deadLetter,
  },
}).map(([topic, contract]) => ({ topic, name: pascalCase(topic), ...contract }));

type Channel = (typeof CHANNELS)[number];

/** As Banca's services see it, with the gateway on the outside. */
function operationsOf({ topic, name, from, to, summary }: Channel): [string, object][] {
  const channel = { $ref: `#/channels/${topic}` };
  const messages = [{ $ref: `#/channels/${topic}/messages/${name}` }];
  return [
    { action: 'send', by: from },
    { action: 'receive', by: to },
  ]
    .filter(({ by }) => by !== 'gateway' && by !== 'operator')
    .map(({ action, by }) => [action + name, { action, channel, messages, summary, tags: [{ name: by }] }]);
}

export function asyncApi(version: string, titles: readonly TitleContract[]): object {
  const schemas = convertSchemas(
    CHANNELS.map(({ schema }) => schema),
    titles.map(documented),
    'draft-7',
  );

  function message({ topic, name, from, summary, schema }: Channel): object {
    const common = { name, summary, payload: schemas.of(schema) };
    if (topic === DEAD_LETTER_TOPIC) return common;
    return {
      ...common,
      correlationId: { location: `$message.payload#/${from === 'gateway' ? 'id' : 'inReplyTo'}` },
      bindings: { kafka: { key: { type: 'string', description: 'The playerId, in UTF-8' } } },
    };
  }

  const channels = Object.fromEntries(
    CHANNELS.map((channel) => [
      channel.topic,
      {
        address: channel.topic,
        description: `From ${channel.from} to ${channel.to}`,
        messages: { [channel.name]: message(channel) },
      },
    ]),
  );
  return {
    asyncapi: '3.0.0',
    id: 'urn:banca',
    info: { title: "Banca's topics", version, description: DESCRIPTION, license: { name: 'MIT' } },
    defaultContentType: 'application/json',
    servers: {
      kafka: {
        host: '{broker}',
        protocol: 'kafka',
        variables: { broker: { description: 'One of KAFKA_BROKERS' } },
      },
    },
    channels,
    operations: Object.fromEntries(CHANNELS.flatMap(operationsOf)),
    components: { schemas: schemas.usedBy(channels) },
  };
}
