import type { GameInfo } from '@banca/contracts/catalogue';
import type { Refusal } from '@banca/contracts/codes';
import type { VerificationRecord } from '@banca/contracts/round';
import { describeIssues } from '@banca/contracts/values';
import { z } from 'zod';
import { mathVersionOf, variantOf } from '../engine.ts';
import { DigestWords, sha256Hex, type Words } from '../fair.ts';
import { MathsError, type Title, type TitleVerdict, type Types } from '../title.ts';
import type { Chance } from './plan.ts';
import { type PlannedTable, plannedDraw, prizeCentsOf } from './planned.ts';
import { faultCheck, verifyTicket } from './verify-ticket.ts';

type Description = Pick<GameInfo, 'rules' | 'stakesCents' | 'rtp'>;

/** Screens that are too rare to search for. The seed and the maths alone decide what it holds. */
export interface LibraryRules<T extends Types, Library> {
  readonly schema: z.ZodType<Library>;
  /** Yields every few milliseconds, so that a service can go on playing meanwhile. */
  make(maths: T['Maths'], seed: string): Generator<void, Library>;
}

/** All that a game of chance adds to be sold in series: its prizes, and how to show one. */
export interface Tickets<T extends Types = Types, Prize extends object = object, Library = unknown> {
  /** Old rounds are verified by running `show` again, so under one number it must never give another screen. */
  readonly builder: number;
  readonly library?: LibraryRules<T, Library>;
  stakesOf(maths: T['Maths']): readonly number[];
  /** The exact distribution of one round's win. */
  chances(maths: T['Maths'], library: Library): Chance<Prize>[];
  /** A round that the ordinary rules pay exactly the prize for, whatever is chosen in it. It must not fail. */
  show(
    maths: T['Maths'],
    library: Library,
    prize: Prize & { multiple: number },
    bet: T['Bet'],
    words: Words,
  ): T['State'];
  /** For a bet that a series cannot sell, having one price. */
  refuse?(bet: T['Bet']): Refusal | null;
  /** The game's description with the series' odds in place of its own. There is a table for each variant. */
  describe(ordinary: Description, tables: readonly PlannedTable<Prize>[]): Description;
}

/** The field that makes a maths file that of a series. */
const seriesField = z.strictObject({
  of: z.string().describe('The version of the ordinary maths'),
  builder: z.int(),
  seed: z.string().optional(),
  library: z.unknown().optional(),
});

const LIBRARY_SEED = 'banca';

type WithTickets = Title & { tickets?: Tickets };

/** Undefined for rules that cannot be sold as tickets. */
export function ticketsOf<T extends Types>(title: Title<T>): Tickets | undefined {
  return (title as WithTickets).tickets;
}

export function isTicketFile(file: unknown): file is { series: unknown } {
  return typeof file === 'object' && file !== null && 'series' in file;
}

/** A maths file as a title's study reads it, whether or not it was sold as tickets. */
export function ordinaryFile(file: unknown): unknown {
  if (!isTicketFile(file)) return file;
  const { series: _series, ...ordinary } = file;
  return ordinary;
}

/** The maths file that sells an ordinary one as tickets. It is the same wherever and whenever it is made. */
export function* makeTicketFile<T extends Types>(title: Title<T>, file: unknown): Generator<void, object> {
  const tickets = ticketsOf(title);
  if (!tickets) throw new MathsError(`${title.id} cannot be sold as tickets`);
  const maths = title.readMaths(file);
  const library = tickets.library && {
    seed: LIBRARY_SEED,
    library: yield* tickets.library.make(maths, LIBRARY_SEED),
  };
  const of = mathVersionOf(variantOf(title, maths), file);
  return { ...(file as object), series: { of, builder: tickets.builder, ...library } };
}

/** What `readMaths` gives for such a file. */
export class TicketMaths {
  readonly ordinary: unknown;
  readonly ordinaryVersion: string;
  readonly library: unknown;

  constructor(ordinary: unknown, ordinaryVersion: string, library: unknown) {
    this.ordinary = ordinary;
    this.ordinaryVersion = ordinaryVersion;
    this.library = library;
  }
}

/** A round's state under such maths. */
class Ticket {
  readonly state: unknown;
  readonly draw: z.infer<typeof plannedDraw>;
  readonly prizeCents: number;

  constructor(state: unknown, draw: Ticket['draw'], prizeCents: number) {
    this.state = state;
    this.draw = draw;
    this.prizeCents = prizeCents;
  }
}

const plain = (maths: unknown): unknown => (maths instanceof TicketMaths ? maths.ordinary : maths);
const shown = (state: unknown): unknown => (state instanceof Ticket ? state.state : state);

/** A hash of the round's digest, so that the screen tells nothing of the pick, and can be checked without it. */
function screenWords(own: Words): Words {
  const digest = Array.from({ length: 8 }, () => own.next().toString(16).padStart(8, '0')).join('');
  return new DigestWords(sha256Hex(`${digest}:screen`));
}

function readTicketMaths(rules: Title, tickets: Tickets, file: { series: unknown }): TicketMaths {
  const { data, error } = seriesField.safeParse(file.series);
  if (!data) throw new MathsError(describeIssues(error, 'series'));
  if (data.builder !== tickets.builder)
    throw new MathsError(`series.builder: this release has builder ${tickets.builder}, not ${data.builder}`);
  const ordinary = ordinaryFile(file);
  const maths = rules.readMaths(ordinary);
  if (mathVersionOf(variantOf(rules, maths), ordinary) !== data.of)
    throw new MathsError(`series.of: the rest of the file is not ${data.of}`);
  const library = tickets.library?.schema.safeParse(data.library);
  if (library?.error) throw new MathsError(describeIssues(library.error, 'series.library'));
  return new TicketMaths(maths, data.of, library?.data);
}

/** The replay has already built the screen again and paid it by the ordinary rules. */
function verifySale(record: VerificationRecord, words: Words): TitleVerdict {
  const { round, bet } = record;
  const prizeCents = prizeCentsOf(plannedDraw.parse(record.draw), bet.stakeCents);
  const table = z.object({ table: z.object({ mathVersion: z.string() }) }).safeParse(record.evidence)
    .data?.table;
  const fault = [
    round.winCents !== prizeCents &&
      `the ticket's prize is ${prizeCents} centavos, and the round paid ${round.winCents}`,
    table &&
      table.mathVersion !== round.mathVersion &&
      `the prize table is for the maths ${table.mathVersion}`,
  ].find((each) => typeof each === 'string');
  const { checks, fields } = verifyTicket(record, words);
  return {
    checks: [
      faultCheck('screen', fault, `the seeds build this screen, and it pays the ticket's prize`),
      ...checks,
    ],
    fields,
  };
}

function wrap(rules: Title, tickets: Tickets): WithTickets {
  const { variants, memory, choices } = rules;
  return {
    ...rules,
    tickets,
    readMaths: (file) => (isTicketFile(file) ? readTicketMaths(rules, tickets, file) : rules.readMaths(file)),
    variants: variants && { ...variants, ofMaths: (maths) => variants.ofMaths(plain(maths)) },
    memory: memory && { ...memory, of: (maths, state) => memory.of(plain(maths), shown(state)) },
    price: (maths, bet, basis) =>
      (maths instanceof TicketMaths && tickets.refuse?.(bet)) || rules.price(plain(maths), bet, basis),
    open(maths, input, words) {
      if (!(maths instanceof TicketMaths)) return rules.open(maths, input, words);
      const { bet } = input;
      const draw = plannedDraw.parse(input.draw);
      const state = tickets.show(maths.ordinary, maths.library, draw, bet, screenWords(words[0]));
      return new Ticket(state, draw, prizeCentsOf(draw, bet.stakeCents));
    },
    choices: choices && {
      offers: (maths, state) => choices.offers(plain(maths), shown(state)),
      onExpiry: (maths, state) => choices.onExpiry(plain(maths), shown(state)),
      whyNot: (maths, state, action) => choices.whyNot(plain(maths), shown(state), action),
      act(maths, state, action) {
        const next = choices.act(plain(maths), shown(state), action);
        return state instanceof Ticket ? new Ticket(next, state.draw, state.prizeCents) : next;
      },
    },
    payout(maths, state) {
      const winCents = rules.payout(plain(maths), shown(state));
      if (state instanceof Ticket && winCents !== state.prizeCents)
        throw new Error("the screen does not pay its ticket's prize");
      return winCents;
    },
    exactRtp: (maths, record) => rules.exactRtp?.(plain(maths), record) ?? null,
    maxWinCents: (maths, bet) => rules.maxWinCents(plain(maths), bet),
    view(maths, state, label) {
      const view = rules.view(plain(maths), shown(state), label);
      if (!(state instanceof Ticket)) return view;
      return { ...view, seriesId: state.draw.seriesId, ticketId: state.draw.ticketId };
    },
    verify: (maths, record, words) =>
      maths instanceof TicketMaths
        ? verifySale(record, words[0])
        : (rules.verify?.(maths, record, words) ?? { checks: [] }),
  };
}

/** The same rules, which also play a maths file that has a `series` field. Any other plays as before. */
export function withTickets<T extends Types, Prize extends object, Library>(
  rules: Title<T>,
  tickets: Tickets<T, Prize, Library>,
): Title<T> {
  return wrap(rules as Title, tickets as Tickets) as Title<T>;
}
