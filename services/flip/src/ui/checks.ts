import type { TitleUi } from 'banca/sdk/ui';

export const checks: TitleUi['checks'] = {
  en: {
    roll: [
      'First wheel',
      ({ roll }, { count }) =>
        `The seeds draw the number ${count(Number(roll))}, out of 100,000. It picks the item.`,
    ],
    trigger: ['FLIP', 'That number belongs to a rare item, so the second wheel spins.'],
    'trigger.none': ['FLIP', 'That number does not belong to a rare item, so there is no FLIP.'],
    flipRoll: [
      'Second wheel',
      ({ roll }, { count }) => `The seeds draw the number ${count(Number(roll))}. It picks the prize.`,
    ],
    'flipRoll.none': ['Second wheel', 'With no FLIP, it does not spin.'],
  },
  'pt-BR': {
    roll: [
      'Primeira roleta',
      ({ roll }, { count }) =>
        `As sementes sorteiam o número ${count(Number(roll))}, entre 100.000. Ele escolhe o item.`,
    ],
    trigger: ['FLIP', 'Esse número é de um item raro, então a segunda roleta gira.'],
    'trigger.none': ['FLIP', 'Esse número não é de um item raro, então não há FLIP.'],
    flipRoll: [
      'Segunda roleta',
      ({ roll }, { count }) => `As sementes sorteiam o número ${count(Number(roll))}. Ele escolhe o prêmio.`,
    ],
    'flipRoll.none': ['Segunda roleta', 'Sem FLIP, ela não gira.'],
  },
};
