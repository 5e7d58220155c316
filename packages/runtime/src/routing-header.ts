import { type Message, TOPICS, type Topic } from '@banca/contracts/topics';
import type { Delivery, RecordHeaders } from './bus/bus.ts';
import type { Fields } from './read-message.ts';

/*
 * Every title reads all that is sent to titles, and every gateway all that is sent to gateways. A header repeats the
 * one field that says whose a message is, so that the others can skip it unparsed. It is optional.
 */
const HEADER_BY_READER: Partial<Record<string, { name: string; field: string }>> = {
  title: { name: 'banca-game', field: 'game' },
  gateway: { name: 'banca-in-reply-to', field: 'inReplyTo' },
};

export function routingHeaderOf({ topic, payload }: Message): RecordHeaders | undefined {
  const header = HEADER_BY_READER[TOPICS[topic].to];
  return header && { [header.name]: String((payload as Fields)[header.field]) };
}

/** The field that the record's header repeats, if it has that header. */
export function routingFieldOf({ topic, headers }: Delivery): Fields | undefined {
  const header = HEADER_BY_READER[TOPICS[topic as Topic].to];
  const value = header && headers?.[header.name];
  return header && value ? { [header.field]: value } : undefined;
}
