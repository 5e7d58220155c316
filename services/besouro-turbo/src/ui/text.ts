import { texts, useText } from 'banca/sdk/ui';

export const BESOURO_TEXT = texts({
  en: {
    buy: 'Buy ticket',
    card: (card: number) => `Card ${card}`,
    marked: 'marked',
    balls: 'Balls',
    prizes: 'Prizes',
    zBall: 'Z-Ball',
    withoutZBall: (rtp: string) => `${rtp} without Z-Balls`,
    zBallOffer: (pattern: string, prize: string) =>
      `One number completes ${pattern} and pays ${prize}, on top of what your cards won.`,
    zBallPrice: 'Price',
    pickNumber: 'Pick a number',
    buyNumber: (number: number, price: string) => `Buy ${number} for ${price}`,
    decline: 'No, thanks',
    offerExpired: 'The Z-Ball was not bought, and cost nothing.',
    bought: (number: string) => `Z-Ball on ${number}`,
    declined: 'Decline',
    patterns: {
      coluna: 'Column',
      'quatro-cantos': 'Four corners',
      linha: 'Line',
      'linha-dupla': 'Double line',
      bingo: 'Bingo',
    },
  },
  'pt-BR': {
    buy: 'Comprar',
    card: (card: number) => `Cartela ${card}`,
    marked: 'marcado',
    balls: 'Bolas',
    prizes: 'Prêmios',
    zBall: 'Bola Z',
    withoutZBall: (rtp: string) => `${rtp} sem Bola Z`,
    zBallOffer: (pattern: string, prize: string) =>
      `Um número completa ${pattern} e paga ${prize}, além do que suas cartelas ganharam.`,
    zBallPrice: 'Preço',
    pickNumber: 'Escolha um número',
    buyNumber: (number: number, price: string) => `Comprar o ${number} por ${price}`,
    decline: 'Agora não',
    offerExpired: 'A Bola Z não foi comprada, e nada foi cobrado por ela.',
    bought: (number: string) => `Bola Z no ${number}`,
    declined: 'Recusar',
    patterns: {
      coluna: 'Coluna',
      'quatro-cantos': 'Quatro cantos',
      linha: 'Linha',
      'linha-dupla': 'Linha dupla',
      bingo: 'Bingo',
    },
  },
});

/** A pattern that an operator added goes by its own name. */
export function usePatternName(): (pattern: string) => string {
  const names = new Map(Object.entries(useText(BESOURO_TEXT).patterns));
  return (pattern) => names.get(pattern) ?? pattern;
}
