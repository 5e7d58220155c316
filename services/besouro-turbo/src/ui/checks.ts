import type { TitleUi } from 'banca/sdk/ui';

export const checks: TitleUi['checks'] = {
  en: {
    rtp: [
      'Return to player (RTP)',
      ({ rtp, rtpWithoutZBall }, { percent }) =>
        `The series pays back ${percent(Number(rtp))} of what is wagered if every Z-Ball is bought, and ${percent(Number(rtpWithoutZBall))} if none is.`,
      'This prize table breaks the rules for publishing, so no real ticket was sold from it.',
    ],
    screen: [
      'Cards, balls and beetles',
      'The seeds build this very screen, and it pays the prize of the ticket.',
      'The screen is not the one that the seeds build, or does not pay the prize of the ticket.',
    ],
  },
  'pt-BR': {
    rtp: [
      'Retorno ao jogador (RTP)',
      ({ rtp, rtpWithoutZBall }, { percent }) =>
        `A série devolve ${percent(Number(rtp))} do que é apostado se toda Bola Z for comprada, e ${percent(Number(rtpWithoutZBall))} se nenhuma for.`,
      'Esta tabela de prêmios fere as regras de publicação, então nenhum bilhete real saiu dela.',
    ],
    screen: [
      'Cartelas, bolas e besouros',
      'As sementes montam exatamente esta tela, e ela paga o prêmio do bilhete.',
      'A tela não é a que as sementes montam, ou não paga o prêmio do bilhete.',
    ],
  },
};
