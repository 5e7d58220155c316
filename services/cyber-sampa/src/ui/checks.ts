import type { TitleUi } from 'banca/sdk/ui';

export const checks: TitleUi['checks'] = {
  en: {
    stops: ['Where the reels stopped', ({ stops }) => `From left to right, at positions ${stops}.`],
    'stops.unreadable': ['Where the reels stopped', '', 'The record holds no result of this game.'],
    'held-reels': ['Held reels', ({ reels }) => `Kept as the round before left them: ${reels}.`],
    'hold-price': [
      'Price of the hold',
      ({ priceCents }, { money }) => `By the published rule, this hold costs ${money(Number(priceCents))}.`,
    ],
    nudge: ['Nudge', ({ reel, offered }) => `Reel ${reel} moves up by one. Reels on offer: ${offered}.`],
    'nudge.none': ['Nudge', 'This spin offers no nudge.'],
    pays: [
      'What the symbols pay',
      ({ winCents }, { money }) => `These symbols pay ${money(Number(winCents))}.`,
    ],
    'bonus-spin': [
      'Free spin',
      ({ spin, multiplier, winCents }, { money }) =>
        `Spin ${spin} pays ${money(Number(winCents))}, with the multiplier at ×${multiplier}.`,
    ],
    bonus: ['Bonus', ({ winCents }, { money }) => `The free spins pay ${money(Number(winCents))} in all.`],
    'bonus.none': ['Bonus', 'This spin does not start the bonus.'],
    coins: [
      'Total win',
      ({ winCents, capped }, { money }) =>
        `It all adds up to ${money(Number(winCents))}${capped ? ', which is the cap' : ''}.`,
    ],
  },
  'pt-BR': {
    stops: ['Onde os rolos pararam', ({ stops }) => `Da esquerda para a direita, nas posições ${stops}.`],
    'stops.unreadable': ['Onde os rolos pararam', '', 'O registro não traz um resultado deste jogo.'],
    'held-reels': ['Rolos travados', ({ reels }) => `Ficam como a rodada anterior os deixou: ${reels}.`],
    'hold-price': [
      'Preço da trava',
      ({ priceCents }, { money }) => `Pela regra publicada, esta trava custa ${money(Number(priceCents))}.`,
    ],
    nudge: [
      'Empurrão',
      ({ reel, offered }) => `O rolo ${reel} sobe uma posição. Rolos em oferta: ${offered}.`,
    ],
    'nudge.none': ['Empurrão', 'Este giro não oferece empurrão.'],
    pays: [
      'O que os símbolos pagam',
      ({ winCents }, { money }) => `Estes símbolos pagam ${money(Number(winCents))}.`,
    ],
    'bonus-spin': [
      'Giro grátis',
      ({ spin, multiplier, winCents }, { money }) =>
        `O giro ${spin} paga ${money(Number(winCents))}, com o multiplicador em ×${multiplier}.`,
    ],
    bonus: [
      'Bônus',
      ({ winCents }, { money }) => `Os giros grátis pagam ${money(Number(winCents))} ao todo.`,
    ],
    'bonus.none': ['Bônus', 'Este giro não inicia o bônus.'],
    coins: [
      'Prêmio total',
      ({ winCents, capped }, { money }) =>
        `Tudo somado dá ${money(Number(winCents))}${capped ? ', que é o teto' : ''}.`,
    ],
  },
};
