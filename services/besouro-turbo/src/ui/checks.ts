import type { TitleUi } from 'banca/sdk/ui';

export const checks: TitleUi['checks'] = {
  en: {
    screen: [
      'Cards, balls and beetles',
      'The seeds build this very screen, and it pays the prize of the ticket.',
      'The screen is not the one that the seeds build, or does not pay the prize of the ticket.',
    ],
  },
  'pt-BR': {
    screen: [
      'Cartelas, bolas e besouros',
      'As sementes montam exatamente esta tela, e ela paga o prêmio do bilhete.',
      'A tela não é a que as sementes montam, ou não paga o prêmio do bilhete.',
    ],
  },
};
