import { defineUi } from 'banca/sdk/ui';
import { besouroInfo } from '../rules/schemas.ts';
import { checks } from './checks.ts';
import { BesouroGame } from './game.tsx';
import { publishing } from './publishing.ts';
import { BESOURO_TEXT } from './text.ts';
import './styles/index.css';

export default defineUi({
  tagline: {
    en: 'Four bingo cards, thirty balls, and beetles that fly in to mark a number.',
    'pt-BR': 'Quatro cartelas, trinta bolas e besouros que voam para marcar um número.',
  },
  rtpNote(info, locale, { percent }) {
    const lowest = Math.min(...besouroInfo.parse(info).series.map((each) => each.rtpWithoutZBall));
    return BESOURO_TEXT[locale].withoutZBall(percent(lowest));
  },
  Game: BesouroGame,
  refusals: {
    INVALID_SELECTION: {
      en: 'That number cannot be chosen. Nothing was charged.',
      'pt-BR': 'Esse número não pode ser escolhido. Nada foi cobrado.',
    },
  },
  checks,
  describeAction: ({ type, number }, locale) =>
    type === 'zball' ? BESOURO_TEXT[locale].bought(String(number)) : BESOURO_TEXT[locale].declined,
  publishing,
});
