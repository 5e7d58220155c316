import { defineUi } from 'banca/sdk/ui';
import { checks } from './checks.ts';
import { CyberSampaGame } from './game.tsx';
import { publishing } from './publishing.ts';
import { CYBER_TEXT } from './text.ts';
import './styles/index.css';

export default defineUi({
  tagline: {
    en: 'Six neon reels that pay anywhere, with nudges, holds and a growing multiplier.',
    'pt-BR': 'Seis rolos de neon que pagam em qualquer lugar, com empurrão, travas e multiplicador.',
  },
  Game: CyberSampaGame,
  refusals: {
    STALE_QUOTE: {
      en: 'The price of that hold has changed. Nothing was charged.',
      'pt-BR': 'O preço dessa trava mudou. Nada foi cobrado.',
    },
    NO_PREVIOUS_GRID: {
      en: 'Spin once before holding reels.',
      'pt-BR': 'Gire uma vez antes de travar rolos.',
    },
    TOO_MANY_HOLDS: {
      en: 'You can hold five reels at most.',
      'pt-BR': 'Você pode travar no máximo cinco rolos.',
    },
    HOLD_NOT_OFFERED: {
      en: 'That hold is not offered at this stake.',
      'pt-BR': 'Essa trava não é oferecida nesta aposta.',
    },
    NUDGE_NOT_OFFERED: {
      en: 'That choice is not on offer.',
      'pt-BR': 'Essa opção não está em oferta.',
    },
  },
  checks,
  publishing,
  // Reels are counted from 1, as the player sees them.
  describeAction: ({ reel }, locale) => CYBER_TEXT[locale].nudged(Number(reel) + 1),
  describeBet: ({ holds }, locale) =>
    Array.isArray(holds) && holds.length > 0
      ? [[CYBER_TEXT[locale].heldReels, holds.map((reel) => Number(reel) + 1).join(', ')]]
      : [],
});
