import {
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
import type { CaseInfo } from '../rules/schemas.ts';

const TEXT = texts({
  en: {
    how: 'How to play',
    rules: [
      'Pick a case and pay its price. A roll from 0 to 99,999 picks one item, and the item’s value is paid to your balance as money. You receive no object.',
      'If the roll lands on an item with a FLIP badge, the wheel stops on the knife. A second roll then picks among the case’s Covert and Extraordinary items, or its Classified ones if it has none. There, the dearer an item, the lower its odds.',
      'The wheels only show a result that is already recorded. Their cards and the second wheel’s 15 slots are of equal size, but not of equal odds: the table gives the real ones.',
    ],
    ticketRules: [
      'Pick a case and pay its price. Your ticket is one item, and the item’s value is paid to your balance as money. You receive no object.',
      'Some tickets stop the wheel on the knife, and show their item on a second wheel.',
      'The wheels and their rolls only show the ticket. Their cards are of equal size, but not of equal odds: the table gives the real ones.',
    ],
    prizes: 'Prizes and odds',
    head: ['Item', 'Value', 'Odds'],
    rolls: 'Which rolls give each item',
    rollsHead: ['Item', 'First roll', 'Second roll'],
    figures: (price: string, rtp: string, flip: string, top: string) => [
      `This case costs ${price} and returns ${rtp}, computed exactly over both wheels. ${flip} of openings go to the second wheel.`,
      `The most that it pays is ${top}. There is no other cap.`,
    ],
  },
  'pt-BR': {
    how: 'Como jogar',
    rules: [
      'Escolha uma caixa e pague o preço. Um sorteio de 0 a 99.999 aponta um item, e o valor dele é pago em dinheiro no seu saldo. Você não recebe nenhum objeto.',
      'Se o sorteio cair em um item com o selo FLIP, a roleta para no facão. Um segundo sorteio escolhe então entre os itens Ocultos e Extraordinários da caixa, ou entre os Secretos, se não houver nenhum. Nele, quanto mais caro o item, menor a chance.',
      'As roletas só mostram um resultado já registrado. As cartas e as 15 posições da segunda roleta têm o mesmo tamanho, mas não a mesma chance: a tabela traz as chances reais.',
    ],
    ticketRules: [
      'Escolha uma caixa e pague o preço. Seu bilhete é um item, e o valor dele é pago em dinheiro no seu saldo. Você não recebe nenhum objeto.',
      'Alguns bilhetes param a roleta no facão e mostram o item em uma segunda roleta.',
      'As roletas e seus sorteios só mostram o bilhete. As cartas têm o mesmo tamanho, mas não a mesma chance: a tabela traz as chances reais.',
    ],
    prizes: 'Prêmios e chances',
    head: ['Item', 'Valor', 'Chance'],
    rolls: 'Quais sorteios dão cada item',
    rollsHead: ['Item', '1º sorteio', '2º sorteio'],
    figures: (price: string, rtp: string, flip: string, top: string) => [
      `Esta caixa custa ${price} e retorna ${rtp}, em cálculo exato sobre as duas roletas. ${flip} das aberturas vão para a segunda roleta.`,
      `O máximo que ela paga é ${top}. Não há outro teto.`,
    ],
  },
});

function published(name: string): ReactNode {
  return <span translate="no">{name}</span>;
}

export function FlipHelp({ info, series }: { info: CaseInfo; series: ShownSeries | null }): ReactNode {
  const text = useText(TEXT);
  const shared = useText(ROUND_TEXT);
  const { money, percent } = useFormats();
  const items = info.items.toSorted((a, b) => b.valueCents - a.valueCents);
  const topCents = items.find((item) => item.probability > 0)?.valueCents ?? 0;
  return (
    <>
      <HelpSection title={text.how} lines={series ? text.ticketRules : text.rules} />
      {series && <SeriesRules series={series} />}
      <HelpSection
        title={shared.rtp}
        lines={text.figures(
          money(info.priceCents),
          percent(info.rtp),
          percent(info.flipProbability),
          money(topCents),
        )}
      />
      <HelpSection title={`${text.prizes} · ${info.name}`}>
        <HelpTable
          head={text.head}
          rows={items.map((item) => [
            published(item.name),
            money(item.valueCents),
            percent(item.probability),
          ])}
        />
      </HelpSection>
      {!series && (
        <HelpSection title={text.rolls}>
          <HelpTable
            head={text.rollsHead}
            rows={items.map((item) => [
              published(item.name),
              `${item.hashRangeStart}–${item.hashRangeEnd}${item.isRare ? ' (FLIP)' : ''}`,
              item.flipRangeStart === null ? '—' : `${item.flipRangeStart}–${item.flipRangeEnd}`,
            ])}
          />
        </HelpSection>
      )}
      <HelpEnding mathVersion={info.mathVersion} />
    </>
  );
}
