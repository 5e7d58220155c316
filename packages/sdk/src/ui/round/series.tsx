import type { GameInfo } from '@banca/contracts/catalogue';
import { type ReactNode, useEffect, useMemo } from 'react';
import { prizeCentsOf, seriesCatalogue } from '../../series/planned.ts';
import type { Prizes } from '../../series/schemas.ts';
import { isDemoSeries, isListed } from '../../series/stock.ts';
import { texts, useFormats, useText } from '../i18n/locale.ts';
import { HelpSection, HelpTable } from './help.tsx';
import type { GameProps, Play } from './use-play.ts';

/** The series that a bet would buy from. */
export interface ShownSeries {
  seriesId: string;
  /** Where several are on sale at the stake. */
  seriesIds?: string[];
  stakeCents: number;
  mathVersion: string;
  tickets: number;
  rtp: number;
  hitRate: number;
  leftOut: number;
  prizes: Prizes;
  /** The game as this series plays it, where that is not as the catalogue has it. */
  game?: Partial<GameInfo>;
}

export const SERIES_TEXT = texts({
  en: {
    title: 'The series',
    sold: (id: string, tickets: string, price: string) =>
      `Each round buys one ticket from series ${id}: ${tickets} tickets at ${price} each. Every ticket is sold once.`,
    several: (ids: readonly string[], tickets: string, price: string) =>
      `Each round buys one ticket from one of ${ids.length} series with the same table: ${tickets} tickets at ${price} each. The server picks the series, and you cannot. Every ticket is sold once. On sale: ${ids.join(', ')}.`,
    demo: (tickets: string, price: string) =>
      `This demo draws each ticket from a whole series of ${tickets} tickets at ${price} each, and takes none from a real one.`,
    decides:
      'The ticket decides the prize, and the screen only shows it. No choice that you make changes the prize.',
    odds: (rtp: string, hitRate: string) =>
      `The whole series returns ${rtp}, and ${hitRate} of its tickets pay something. These are the odds as it opened: a prize may have been won already, and what is left is not shown.`,
    leftOut:
      'Some prizes of the ordinary game are too rare for a series of this size, and have no ticket. Only those in the table can be won.',
    whole: 'Only the prizes in the table can be won.',
    table: 'Prize table of the series',
    head: ['Prize', 'Tickets', 'Odds'],
    oneIn: (odds: string) => `1 in ${odds}`,
    none: 'No prize',
    ticket: 'Ticket',
  },
  'pt-BR': {
    title: 'A série',
    sold: (id: string, tickets: string, price: string) =>
      `Cada rodada compra um bilhete da série ${id}: ${tickets} bilhetes a ${price} cada. Cada bilhete é vendido uma única vez.`,
    several: (ids: readonly string[], tickets: string, price: string) =>
      `Cada rodada compra um bilhete de uma entre ${ids.length} séries com a mesma tabela: ${tickets} bilhetes a ${price} cada. Quem escolhe a série é o servidor, não você. Cada bilhete é vendido uma única vez. À venda: ${ids.join(', ')}.`,
    demo: (tickets: string, price: string) =>
      `Esta demonstração sorteia cada bilhete de uma série inteira de ${tickets} bilhetes a ${price} cada, e não tira nenhum de uma série real.`,
    decides: 'O bilhete decide o prêmio, e a tela apenas o mostra. Nenhuma escolha sua muda o prêmio.',
    odds: (rtp: string, hitRate: string) =>
      `A série inteira retorna ${rtp}, e ${hitRate} dos bilhetes pagam algo. Essas são as chances na abertura: um prêmio pode já ter saído, e o que resta não é mostrado.`,
    leftOut:
      'Alguns prêmios do jogo comum são raros demais para uma série deste tamanho e não têm bilhete. Só os da tabela podem sair.',
    whole: 'Só os prêmios da tabela podem sair.',
    table: 'Tabela de prêmios da série',
    head: ['Prêmio', 'Bilhetes', 'Chance'],
    oneIn: (odds: string) => `1 em ${odds}`,
    none: 'Sem prêmio',
    ticket: 'Bilhete',
  },
});

/** Null unless rounds are tickets. The catalogue is read again when a round comes from a series that it lacks. */
export function useSeries(
  { catalogue, reloadCatalogue }: GameProps,
  { round, fresh, replay }: Play,
  stakeCents: number,
  variant?: string,
): ShownSeries | null {
  const { series, prizeTables } = useMemo(() => seriesCatalogue.parse(catalogue), [catalogue]);
  const soldFrom = fresh && !replay ? round?.result?.seriesId : undefined;
  const unlisted = isListed(series ?? [], soldFrom) ? undefined : soldFrom;
  useEffect(() => {
    if (unlisted) reloadCatalogue();
  }, [unlisted, reloadCatalogue]);

  return useMemo(() => {
    const found = series?.find(
      (each) => each.stakeCents === stakeCents && (variant ?? each.variant) === each.variant,
    );
    if (!found) return null;
    const rows = prizeTables?.[found.tableVersion] ?? [];
    return {
      ...found,
      prizes: rows.map((row) => ({ prizeCents: prizeCentsOf(row, stakeCents), tickets: row.tickets })),
    };
  }, [series, prizeTables, stakeCents, variant]);
}

/** For a title's rules, in place of its own odds. */
export function SeriesRules({ series }: { series: ShownSeries }): ReactNode {
  const text = useText(SERIES_TEXT);
  const { money, percent, count, oneIn } = useFormats();
  const { seriesId, seriesIds, stakeCents, tickets, prizes } = series;
  const [size, price] = [count(tickets), money(stakeCents)];
  const sold = seriesIds ? text.several(seriesIds, size, price) : text.sold(seriesId, size, price);
  return (
    <>
      <HelpSection
        title={text.title}
        lines={[
          isDemoSeries(seriesId) ? text.demo(size, price) : sold,
          text.decides,
          text.odds(percent(series.rtp), percent(series.hitRate)),
          series.leftOut > 0 ? text.leftOut : text.whole,
        ]}
      />
      <details data-testid="prize-table" open={prizes.length <= 30}>
        <summary>{text.table}</summary>
        <HelpTable
          head={text.head}
          rows={prizes.map((prize) => [
            prize.prizeCents > 0 ? money(prize.prizeCents) : text.none,
            count(prize.tickets),
            text.oneIn(oneIn(prize.tickets / tickets)),
          ])}
        />
      </details>
    </>
  );
}

/** For the status strip. */
export function TicketLabel({ ticketId }: { ticketId: unknown }): ReactNode {
  const text = useText(SERIES_TEXT);
  if (typeof ticketId !== 'string') return null;
  return (
    <span>
      {text.ticket}{' '}
      <b data-testid="ticket-id" translate="no">
        {ticketId}
      </b>
    </span>
  );
}
