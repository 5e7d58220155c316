import { cityOf, nameOf, POSTING_LABELS, VERDICT_LABELS } from '@banca/contracts/labels';
import type { locale } from '@banca/contracts/values';
import type { z } from 'zod';

type Locale = z.infer<typeof locale>;

const HEADINGS: Readonly<Record<string, readonly [en: string, ptBr: string]>> = {
  player_id: ['Player', 'Jogador'],
  kind: ['Posting', 'Lançamento'],
  game: ['Title', 'Jogo'],
  round_id: ['Round', 'Rodada'],
  ref: ['Reference', 'Referência'],
  currency: ['Currency', 'Moeda'],
  amount: ['Amount', 'Valor'],
  balance: ['Balance', 'Saldo'],
  date: ['Day', 'Dia'],
  rounds: ['Rounds', 'Rodadas'],
  wagered: ['Wagered', 'Apostado'],
  wins: ['Won', 'Prêmios'],
  gross_revenue: ['Gross revenue', 'Receita bruta'],
  open_rounds: ['Open rounds', 'Rodadas abertas'],
  in_open_rounds: ['In open rounds', 'Em aberto'],
  actual_rtp: ['Actual RTP', 'RTP real'],
  theoretical_rtp_low: ['Lowest theoretical RTP', 'RTP teórico mínimo'],
  theoretical_rtp_high: ['Highest theoretical RTP', 'RTP teórico máximo'],
  band_low: ['Bottom of the band', 'Piso da faixa'],
  band_high: ['Top of the band', 'Teto da faixa'],
  verdict: ['Verdict', 'Veredito'],
  day_ended: ['Day ended', 'Dia encerrado'],
  day_reconciled: ['Day reconciled', 'Dia conferido'],
  free_rounds: ['Free rounds', 'Rodadas grátis'],
  free_stakes: ['Face value of free rounds', 'Valor de face das rodadas grátis'],
  free_wagered: ['Purchases in free rounds', 'Compras em rodadas grátis'],
  free_wins: ['Won in free rounds', 'Prêmios de rodadas grátis'],
};

/** Puts a sheet's codes into a reader's words. Programs read the sheet without it. */
export interface Labels {
  heading(column: string): string;
  cell(column: string, code: string): string;
}

export function labelsFor(
  locale: Locale,
  timeZone: string,
  titles: readonly { id: string; name: string }[],
): Labels {
  const isEnglish = locale === 'en';
  const answers = isEnglish ? { yes: 'Yes', no: 'No' } : { yes: 'Sim', no: 'Não' };
  const cells: Record<string, Record<string, string>> = {
    kind: POSTING_LABELS[locale],
    verdict: VERDICT_LABELS[locale],
    game: Object.fromEntries(titles.map(({ id, name }) => [id, name])),
    day_ended: answers,
    day_reconciled: answers,
  };
  return {
    heading: (column) =>
      column.startsWith('time_')
        ? `${isEnglish ? 'Time' : 'Horário'} (${cityOf(timeZone)})`
        : (HEADINGS[column]?.[isEnglish ? 0 : 1] ?? column),
    cell: (column, code) => nameOf(cells[column] ?? {}, code),
  };
}
