import { texts } from 'banca/sdk/ui';

export const FLIP_TEXT = texts({
  en: {
    cases: 'Cases',
    open: 'Open case',
    price: 'Price',
    contents: 'What is in this case',
    realOdds: 'Cards are the same size, but their odds are not. These are the real odds, over both wheels.',
    flipOdds: (odds: string) => `FLIP on ${odds} of openings`,
    noFlip: 'This case has no FLIP',
    knife: 'Second wheel',
    alsoSecond: 'Also on the second wheel',
    paidAsMoney: 'goes to your balance',
    rarity: {
      CONSUMER: 'Common',
      INDUSTRIAL: 'Industrial',
      MIL_SPEC: 'Mil-spec',
      RESTRICTED: 'Restricted',
      CLASSIFIED: 'Classified',
      COVERT: 'Covert',
      EXTRAORDINARY: 'Extraordinary',
    },
  },
  'pt-BR': {
    cases: 'Caixas',
    open: 'Abrir caixa',
    price: 'Preço',
    contents: 'O que há nesta caixa',
    realOdds:
      'As cartas têm o mesmo tamanho, mas não a mesma chance. Estas são as chances reais, somando as duas roletas.',
    flipOdds: (odds: string) => `FLIP em ${odds} das aberturas`,
    noFlip: 'Esta caixa não tem FLIP',
    knife: 'Segunda roleta',
    alsoSecond: 'Também na segunda roleta',
    paidAsMoney: 'vai para o seu saldo',
    rarity: {
      CONSUMER: 'Comum',
      INDUSTRIAL: 'Industrial',
      MIL_SPEC: 'Militar',
      RESTRICTED: 'Restrito',
      CLASSIFIED: 'Secreto',
      COVERT: 'Oculto',
      EXTRAORDINARY: 'Extraordinário',
    },
  },
});
