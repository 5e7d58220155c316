import {
  type Formats,
  HelpEnding,
  HelpSection,
  HelpTable,
  type ReactNode,
  ROUND_TEXT,
  texts,
  useFormats,
  useText,
  SERIES_TEXT,
} from 'banca/sdk/ui';
import { isDemoSeries } from 'banca/sdk';
import type { BesouroInfo, SeriesInfo } from '../rules/schemas.ts';
import { zBallCost } from '../rules/z-ball.ts';
import { Shape } from './patterns.tsx';
import { BESOURO_TEXT, usePatternName } from './text.ts';

const TEXT = texts({
  en: {
    how: 'How to play',
    rules: [
      'A ticket has four cards, with 60 different numbers from 1 to 90, and 30 balls. Each card pays its best pattern, and the cards add up. After balls 8, 16 and 24, a beetle may mark one more number for free.',
      'The ticket decides the prize. It is drawn from a finite series, and the cards, balls and beetles are then built to show that prize. Neither the beetles nor your choice of number change it, and a card that looks close was not close.',
    ],
    patternHead: ['Pattern', 'Any of', 'Pays'],
    zBall: (share: string) => [
      `Some tickets end with an offer: one more number, which is sure to complete a pattern. It costs ${share} of that pattern’s prize, and the prize is paid in full on top of what the cards won.`,
      'Every number that you can pick pays the same. If you decline, you keep what the cards won.',
    ],
    figures: (series: SeriesInfo, topCents: number, { percent, oneIn, money }: Formats) => [
      `${percent(series.rtp)} of all money wagered if you buy every Z-Ball, and ${percent(series.rtpWithoutZBall)} if you buy none. Both are exact over a whole series.`,
      `1 ticket in ${oneIn(series.hitRate)} wins on its cards${series.zBallRate > 0 ? `, and 1 in ${oneIn(series.zBallRate)} offers a Z-Ball` : ''}. The most that a ticket of this series pays is ${money(topCents)}.`,
    ],
    series: (id: string) => `Series ${id}`,
    pool: (tickets: string, price: string) =>
      `${tickets} tickets at ${price}, shared by all players and sold without replacement, so a prize in this table may already be gone. What is left stays secret until the series sells out, which is the only way that it closes. Its sale log is then published: it proves that each draw fits the table, but not that sales were fairly ordered.`,
    tableHead: ['Cards pay', 'Z-Ball pays', 'Tickets', 'Odds'],
    onExpiry: (wait: string) =>
      `A Z-Ball offer waits for ${wait}. After that it is declined, and you are paid what the cards won.`,
  },
  'pt-BR': {
    how: 'Como jogar',
    rules: [
      'Um bilhete tem quatro cartelas, com 60 números diferentes de 1 a 90, e 30 bolas. Cada cartela paga sua melhor figura, e as cartelas se somam. Depois das bolas 8, 16 e 24, um besouro pode marcar mais um número de graça.',
      'O bilhete decide o prêmio. Ele é sorteado de uma série finita, e só então cartelas, bolas e besouros são montados para mostrar esse prêmio. Nem os besouros nem a sua escolha de número o alteram, e uma cartela que parece quase completa não esteve perto de ganhar.',
    ],
    patternHead: ['Figura', 'Qualquer uma', 'Paga'],
    zBall: (share: string) => [
      `Alguns bilhetes terminam com uma oferta: mais um número, que com certeza completa uma figura. Ele custa ${share} do prêmio dessa figura, e o prêmio é pago inteiro, além do que as cartelas ganharam.`,
      'Todos os números que você pode escolher pagam o mesmo. Se recusar, você fica com o que as cartelas ganharam.',
    ],
    figures: (series: SeriesInfo, topCents: number, { percent, oneIn, money }: Formats) => [
      `${percent(series.rtp)} de todo o valor apostado se você comprar toda Bola Z, e ${percent(series.rtpWithoutZBall)} se não comprar nenhuma. Os dois valores são exatos sobre uma série inteira.`,
      `1 bilhete em ${oneIn(series.hitRate)} ganha nas cartelas${series.zBallRate > 0 ? `, e 1 em ${oneIn(series.zBallRate)} oferece uma Bola Z` : ''}. O máximo que um bilhete desta série paga é ${money(topCents)}.`,
    ],
    series: (id: string) => `Série ${id}`,
    pool: (tickets: string, price: string) =>
      `${tickets} bilhetes de ${price}, divididos entre todos os jogadores e vendidos sem reposição; por isso, um prêmio desta tabela pode já ter saído. O que resta fica em segredo até a série esgotar, e ela só termina assim. O registro de vendas é então publicado: ele prova que cada sorteio condiz com a tabela, mas não que a ordem das vendas foi justa.`,
    tableHead: ['Cartelas', 'Bola Z', 'Bilhetes', 'Chance'],
    onExpiry: (wait: string) =>
      `Uma oferta de Bola Z espera por ${wait}. Depois disso ela é recusada, e você recebe o que as cartelas ganharam.`,
  },
});

function SeriesHelp({ series }: { series: BesouroInfo['series'][number] }): ReactNode {
  const text = useText(TEXT);
  const ofSeries = useText(SERIES_TEXT);
  const shared = useText(ROUND_TEXT);
  const formats = useFormats();
  const { money, count, oneIn } = formats;
  const total = (row: SeriesInfo['prizeTable'][number]): number => row.cardsCents + row.zBallPrizeCents;
  const rows = series.prizeTable.toSorted((a, b) => total(b) - total(a));
  const { seriesId, seriesIds } = series;
  const [size, price] = [count(series.tickets), money(series.stakeCents)];
  const isDemo = isDemoSeries(seriesId);
  const several = seriesIds ? [ofSeries.several(seriesIds, size, price)] : [];
  return (
    <>
      <HelpSection title={shared.rtp} lines={text.figures(series, Math.max(...rows.map(total)), formats)} />
      <HelpSection
        title={isDemo || seriesIds ? ofSeries.title : text.series(seriesId)}
        lines={isDemo ? [ofSeries.demo(size, price)] : [...several, text.pool(size, price)]}
      >
        <HelpTable
          head={text.tableHead}
          rows={rows.map((row) => [
            money(row.cardsCents),
            row.zBallPattern ? money(row.zBallPrizeCents) : '—',
            count(row.tickets),
            shared.oneIn(oneIn(row.tickets / series.tickets)),
          ])}
        />
      </HelpSection>
    </>
  );
}

export function BesouroHelp({ info, stakeCents }: { info: BesouroInfo; stakeCents: number }): ReactNode {
  const text = useText(TEXT);
  const { prizes, zBall } = useText(BESOURO_TEXT);
  const patternName = usePatternName();
  const { money, duration } = useFormats();
  const series = info.series.find((each) => each.stakeCents === stakeCents);
  return (
    <>
      <HelpSection title={text.how} lines={text.rules} />
      <HelpSection title={`${prizes} · ${money(stakeCents)}`}>
        <HelpTable
          head={text.patternHead}
          rows={info.patterns.map(({ name, multiple, shapes }) => [
            patternName(name),
            shapes.map((cells) => <Shape key={cells.join()} cells={cells} />),
            money(multiple * stakeCents),
          ])}
        />
      </HelpSection>
      <HelpSection title={zBall} lines={text.zBall(`${zBallCost(100)}%`)} />
      {series && <SeriesHelp series={series} />}
      <HelpEnding mathVersion={info.mathVersion} onExpiry={text.onExpiry(duration(info.offerTtlSeconds))} />
    </>
  );
}
