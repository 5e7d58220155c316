import type { ComponentType } from 'react';
import { BesouroGame } from './besouro-turbo/game.tsx';
import { CyberSampaGame } from './cyber-sampa/game.tsx';
import { FlipGame } from './flip/game.tsx';
import type { Locale } from './i18n/locale.ts';
import type { GameProps } from './round/use-play.ts';

export interface TitlePage {
  name: string;
  tagline: Record<Locale, string>;
  Game: ComponentType<GameProps>;
}

/** The titles that this client can draw, in the lobby's order. Each has a cover at /art/covers/ID.svg. */
export const TITLES: ReadonlyMap<string, TitlePage> = new Map([
  [
    'flip',
    {
      name: 'FLIP',
      tagline: {
        en: 'Open a case. Land on the knife, and a second wheel spins for the rarest items.',
        'pt-BR': 'Abra uma caixa. Pare no facão e uma segunda roleta gira pelos itens mais raros.',
      },
      Game: FlipGame,
    },
  ],
  [
    'cyber-sampa',
    {
      name: 'Cyber Sampa',
      tagline: {
        en: 'Six neon reels that pay anywhere, with nudges, holds and a growing multiplier.',
        'pt-BR': 'Seis rolos de neon que pagam em qualquer lugar, com empurrão, travas e multiplicador.',
      },
      Game: CyberSampaGame,
    },
  ],
  [
    'besouro-turbo',
    {
      name: 'Besouro Turbo',
      tagline: {
        en: 'Four bingo cards, thirty balls, and beetles that fly in to mark a number.',
        'pt-BR': 'Quatro cartelas, trinta bolas e besouros que voam para marcar um número.',
      },
      Game: BesouroGame,
    },
  ],
]);
