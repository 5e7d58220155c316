import { defineUi } from 'banca/sdk/ui';
import { Game } from './game.tsx';
import { TEXT } from './text.ts';
import './game.css';

export default defineUi({
  tagline: { en: TEXT.en.tagline, 'pt-BR': TEXT['pt-BR'].tagline },
  Game,
  describeAction: ({ type }, locale) => (type === 'roll' ? TEXT[locale].rollAgain : TEXT[locale].cashOut),
});
