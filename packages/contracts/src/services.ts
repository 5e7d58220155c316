export const GAMES = ['flip', 'cyber-sampa', 'besouro-turbo'] as const;
export type Game = (typeof GAMES)[number];

export const SERVICES = ['gateway', 'seed', 'wallet', ...GAMES] as const;
export type ServiceName = (typeof SERVICES)[number];

export function isGame(name: string): name is Game {
  return (GAMES as readonly string[]).includes(name);
}

export function isService(name: string): name is ServiceName {
  return (SERVICES as readonly string[]).includes(name);
}
