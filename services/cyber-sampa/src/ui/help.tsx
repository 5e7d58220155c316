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
  SeriesRules,
  type ShownSeries,
} from 'banca/sdk/ui';
import { type CyberSampaInfo, PAYING_SYMBOLS } from '../rules/schemas.ts';
import { bandLabel } from './panels.tsx';
import { SymbolPicture } from './symbol.tsx';

interface Wording {
  how: [title: string, ...lines: string[]];
  pays: string;
  alike: string;
  nudge: [title: string, ...lines: string[]];
  hold: [title: string, ...lines: string[]];
  bonus: [title: string, ...lines: string[]];
  /** In place of the lines that speak of holds or of a best nudge. */
  tickets: Record<'coins' | 'nudge' | 'bonus' | 'onExpiry', string>;
  adds: string;
  rtp: string[];
  onExpiry: string;
}

const WORDING = texts<(info: CyberSampaInfo, stakeCents: number, formats: Formats) => Wording>({
  en: (info, stakeCents, { money, percent, oneIn, count, duration }) => ({
    how: [
      'How to play',
      'Six reels show five symbols each. Eight or more of one symbol pay wherever they are, and different symbols add up. An empty place is a blank, and never pays.',
      `A stake is ${info.coinsPerStake} coins. Keys 1 to 6 hold or nudge a reel.`,
    ],
    pays: `Pays at a stake of ${money(stakeCents)}`,
    alike: 'Alike',
    nudge: [
      'Nudge',
      'If moving a reel up by one would take a symbol from seven to eight and raise the win, you are offered that nudge. You get one per spin; it is free and cannot be declined. Each button shows what the grid will then pay. Held spins and bonus spins have no nudge.',
    ],
    hold: [
      'Hold',
      `After a round you may keep one to five reels for the next spin. A held spin has its own price, which you pay in place of the stake: its exact expected win divided by the RTP. So a good hold costs more, sometimes far more than the stake, and holding gives no advantage. The stake still sets the pays and the cap.`,
      'A hold is not offered if its price, once rounded, would be zero or would stray more than two points from the RTP. Bonus grids cannot be held.',
    ],
    bonus: [
      'Bonus',
      `${info.bonusTriggerCount} or more bonus symbols on the grid as it lands, held reels included, start ${info.bonusSpins} free spins on reels of their own. They cannot start more. A nudge neither wins nor loses the bonus.`,
      'The multiplier starts at zero. A winning spin first adds to it, by its largest winning count, and then that spin’s whole win is multiplied.',
    ],
    tickets: {
      coins: `A stake is ${info.coinsPerStake} coins. A series has one price, so reels cannot be held.`,
      nudge:
        'Some tickets offer a nudge, which moves a reel up by one and takes a symbol from seven to eight. It is free and cannot be declined. Every nudge on offer pays the same.',
      bonus: `${info.bonusTriggerCount} or more bonus symbols on the grid as it lands start ${info.bonusSpins} free spins on reels of their own. They are part of the ticket, and cannot start more.`,
      onExpiry: `A nudge waits for ${duration(info.offerTtlSeconds)}. After that, one is applied for you.`,
    },
    adds: 'Adds',
    rtp: [
      `${percent(info.rtp)} if you always take the best nudge, and ${percent(info.rtpWorstNudge)} if you always take the worst. Both are exact.`,
      `1 round in ${oneIn(info.hitRate)} pays something, 1 in ${oneIn(info.nudgeProbability)} offers a nudge, and 1 in ${oneIn(info.bonusProbability)} starts the bonus.`,
      `A round pays at most ${count(info.maxWinMultiple)} times the stake: ${money(info.maxWinMultiple * stakeCents)} at this stake.`,
      ...(info.capProbability ? [`1 plain spin in ${oneIn(info.capProbability)} reaches that cap.`] : []),
    ],
    onExpiry: `A nudge waits for ${duration(info.offerTtlSeconds)}. After that, the best one is applied for you.`,
  }),
  'pt-BR': (info, stakeCents, { money, percent, oneIn, count, duration }) => ({
    how: [
      'Como jogar',
      'Seis rolos mostram cinco símbolos cada. Oito ou mais símbolos iguais pagam em qualquer posição, e símbolos diferentes se somam. Uma posição vazia nunca paga.',
      `Uma aposta vale ${info.coinsPerStake} moedas. As teclas 1 a 6 travam ou empurram um rolo.`,
    ],
    pays: `Prêmios na aposta de ${money(stakeCents)}`,
    alike: 'Iguais',
    nudge: [
      'Empurrão',
      'Se subir um rolo em uma posição levar um símbolo de sete para oito e aumentar o prêmio, esse empurrão é oferecido. É um por giro, grátis, e não pode ser recusado. Cada botão mostra quanto a grade vai pagar. Giros travados e de bônus não têm empurrão.',
    ],
    hold: [
      'Trava',
      'Depois de uma rodada, você pode manter de um a cinco rolos para o próximo giro. O giro travado tem preço próprio, pago no lugar da aposta: o prêmio esperado exato dividido pelo RTP. Por isso uma boa trava custa mais, às vezes muito mais que a aposta, e travar não dá vantagem. A aposta continua definindo os prêmios e o teto.',
      'Uma trava não é oferecida se o preço, depois de arredondado, for zero ou se afastar mais de dois pontos do RTP. Grades de bônus não podem ser travadas.',
    ],
    bonus: [
      'Bônus',
      `${info.bonusTriggerCount} ou mais símbolos de bônus na grade ao parar, incluindo rolos travados, dão ${info.bonusSpins} giros grátis em rolos próprios. Eles não dão novos giros. Um empurrão não dá nem tira o bônus.`,
      'O multiplicador começa em zero. Um giro premiado primeiro soma a ele, conforme sua maior contagem premiada, e depois todo o prêmio desse giro é multiplicado.',
    ],
    tickets: {
      coins: `Uma aposta vale ${info.coinsPerStake} moedas. Uma série tem preço único, por isso não é possível travar rolos.`,
      nudge:
        'Alguns bilhetes oferecem um empurrão, que sobe um rolo em uma posição e leva um símbolo de sete para oito. É grátis e não pode ser recusado. Todos os empurrões oferecidos pagam o mesmo.',
      bonus: `${info.bonusTriggerCount} ou mais símbolos de bônus na grade ao parar dão ${info.bonusSpins} giros grátis em rolos próprios. Eles fazem parte do bilhete e não dão novos giros.`,
      onExpiry: `Um empurrão espera por ${duration(info.offerTtlSeconds)}. Depois disso, um deles é aplicado para você.`,
    },
    adds: 'Soma',
    rtp: [
      `${percent(info.rtp)} se você sempre escolher o melhor empurrão, e ${percent(info.rtpWorstNudge)} se sempre escolher o pior. Os dois valores são exatos.`,
      `1 rodada em ${oneIn(info.hitRate)} paga algo, 1 em ${oneIn(info.nudgeProbability)} oferece um empurrão e 1 em ${oneIn(info.bonusProbability)} inicia o bônus.`,
      `Uma rodada paga no máximo ${count(info.maxWinMultiple)} vezes a aposta: ${money(info.maxWinMultiple * stakeCents)} nesta aposta.`,
      ...(info.capProbability ? [`1 giro comum em ${oneIn(info.capProbability)} atinge esse teto.`] : []),
    ],
    onExpiry: `Um empurrão espera por ${duration(info.offerTtlSeconds)}. Depois disso, o melhor é aplicado para você.`,
  }),
});

export function CyberSampaHelp({
  info,
  stakeCents,
  series,
}: {
  info: CyberSampaInfo;
  stakeCents: number;
  series: ShownSeries | null;
}): ReactNode {
  const formats = useFormats();
  const text = useText(WORDING)(info, stakeCents, formats);
  const shared = useText(ROUND_TEXT);
  const section = ([title, ...lines]: Wording['how'], children?: ReactNode): ReactNode => (
    <HelpSection title={title} lines={lines}>
      {children}
    </HelpSection>
  );
  const pays = PAYING_SYMBOLS.map((symbol) => Object.values(info.paytable[symbol]));
  const bands = Object.keys(info.paytable[PAYING_SYMBOLS[0]]);
  const multipliers = Object.entries(info.bonusMultipliers);
  return (
    <>
      {section(series ? [text.how[0], text.how[1] ?? '', text.tickets.coins] : text.how)}
      {series && <SeriesRules series={series} />}
      <HelpSection title={text.pays}>
        <HelpTable
          head={[
            text.alike,
            ...PAYING_SYMBOLS.map((symbol) => <SymbolPicture key={symbol} symbol={symbol} />),
          ]}
          rows={bands.map((count, band) => [
            bandLabel(count),
            // On a phone, four large amounts fit only if each may break after its currency.
            ...pays.map((coins) =>
              formats.money(((coins[band] ?? 0) * stakeCents) / info.coinsPerStake).replace('\u00a0', ' '),
            ),
          ])}
        />
      </HelpSection>
      {section(series ? [text.nudge[0], text.tickets.nudge] : text.nudge)}
      {!series && section(text.hold)}
      {section(
        series ? [text.bonus[0], text.tickets.bonus, ...text.bonus.slice(2)] : text.bonus,
        <HelpTable
          head={[text.alike, ...multipliers.map(([count]) => bandLabel(count))]}
          rows={[[text.adds, ...multipliers.map(([, adds]) => `+${adds}`)]]}
        />,
      )}
      {!series && <HelpSection title={shared.rtp} lines={text.rtp} />}
      <HelpEnding mathVersion={info.mathVersion} onExpiry={series ? text.tickets.onExpiry : text.onExpiry} />
    </>
  );
}
