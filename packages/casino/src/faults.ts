import { randomUUID } from 'node:crypto';
import type { Reply } from './protocols.ts';

/** One call, which a fault may carry out or not, and then misreport. */
export interface Exchange {
  carryOut: () => Reply;
  /** Waits until Banca has given up on the call. */
  outlast: () => Promise<void>;
}

const ERROR_PAGE: Reply = { status: 502, body: '<html><body><h1>502 Bad Gateway</h1></body></html>' };

/** What a network and a wallet can do to a call. No reply means that the connection is dropped. */
export const FAULTS = {
  lostRequest: async () => undefined,
  async lostReply({ carryOut }) {
    carryOut();
    return undefined;
  },
  async lateReply({ carryOut, outlast }) {
    const reply = carryOut();
    await outlast();
    return reply;
  },
  /** A late bet is overtaken by its rollback. */
  async lateRequest({ carryOut, outlast }) {
    await outlast();
    return carryOut();
  },
  errorPage: async () => ERROR_PAGE,
  async errorPageAfterWork({ carryOut }) {
    carryOut();
    return ERROR_PAGE;
  },
  async replyForAnotherRequest({ carryOut }) {
    const { status, body } = carryOut();
    return { status, body: body.replace(/"(request_uuid|id_provider)":"[^"]*"/, `"$1":"${randomUUID()}"`) };
  },
  /** SOFTSWISS's replies name no currency, so this leaves them whole. */
  async replyInAnotherCurrency({ carryOut }) {
    const { status, body } = carryOut();
    return { status, body: body.replace(/"currency":"\w+"/, '"currency":"XTS"') };
  },
} satisfies Record<string, (exchange: Exchange) => Promise<Reply | undefined>>;

export type Fault = keyof typeof FAULTS;
export const FAULT_NAMES = Object.keys(FAULTS) as Fault[];

/** Picks a fault for this share of the calls. `random` gives a number from 0 up to 1. */
export function randomFaults(share: number, random: () => number): () => Fault | undefined {
  return () => (random() < share ? FAULT_NAMES[Math.floor(random() * FAULT_NAMES.length)] : undefined);
}
