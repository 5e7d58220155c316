import type { Publishing } from 'banca/sdk/ui';

export const publishing: Partial<Publishing> = {
  label: { en: 'A Cyber Sampa reel set', 'pt-BR': 'Os rolos do Cyber Sampa' },
  faults: {
    RTP_NOT_AS_STATED: ({ stated, rtp }, { percent }) =>
      `os rolos declaram um RTP de ${percent(Number(stated))}, mas devolvem ${percent(Number(rtp))}`,
    WORST_NUDGES: ({ rtp, least }, { percent }) =>
      `com os piores empurrões o RTP é de ${percent(Number(rtp))}, abaixo de ${percent(Number(least))}`,
    HOLDS_OVERPAY: ({ stated }, { percent }) =>
      `com um RTP de ${percent(Number(stated))}, o preço arredondado de uma trava poderia devolver mais de 100%`,
    CAP_TOO_LOW: () =>
      'o teto (maxWinMultiple) é baixo demais para estes prêmios: as travas devolveriam menos do que o preço supõe',
  },
};
