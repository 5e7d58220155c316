import { texts } from 'banca/sdk/ui';

export const TEXT = texts({
  en: {
    tagline: 'Roll the die to climb the ladder, and cash out before you fall.',
    roll: 'Roll',
    rollAgain: 'Roll again',
    cashOut: 'Cash out',
    ladder: 'Prize ladder',
    die: (face: number) => `The die shows ${face}`,
    risk: (face: number) => `A ${face} or less loses`,
    endings: { lost: 'The die lost', 'cashed-out': 'Cashed out', top: 'Top of the ladder' },
    how: 'How to play',
    rules: (face: number) => [
      `Your bet rolls a die. A ${face} or less loses your stake, and any other face climbs one step of the ladder.`,
      'On each step you choose: cash out that step’s prize, or risk it on another die. The top step pays at once.',
    ],
    returns: (best: string, top: string) => [
      `The RTP depends on where you stop, and is ${best} at the best step. The most that this stake can win is ${top}.`,
    ],
    head: ['Step', 'Prize', 'Odds of reaching it', 'RTP if you stop there'],
    onExpiry: (time: string) => `If you make no choice for ${time}, your prize is cashed out for you.`,
  },
  'pt-BR': {
    tagline: 'Jogue o dado para subir a escada e retire antes de cair.',
    roll: 'Jogar',
    rollAgain: 'Jogar de novo',
    cashOut: 'Retirar',
    ladder: 'Escada de prêmios',
    die: (face: number) => `O dado mostra ${face}`,
    risk: (face: number) => `Com ${face} ou menos, você perde`,
    endings: { lost: 'O dado perdeu', 'cashed-out': 'Prêmio retirado', top: 'Topo da escada' },
    how: 'Como jogar',
    rules: (face: number) => [
      `Sua aposta joga um dado. Com ${face} ou menos você perde a aposta, e qualquer outra face sobe um degrau da escada.`,
      'Em cada degrau você escolhe: retirar o prêmio dele ou arriscá-lo em mais um dado. O último degrau paga na hora.',
    ],
    returns: (best: string, top: string) => [
      `O RTP depende de onde você para, e é de ${best} no melhor degrau. O máximo que esta aposta pode ganhar é ${top}.`,
    ],
    head: ['Degrau', 'Prêmio', 'Chance de chegar', 'RTP ao parar nele'],
    onExpiry: (time: string) => `Se você não escolher em ${time}, o prêmio é retirado para você.`,
  },
});
