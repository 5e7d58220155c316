import { besouroTurbo } from '@banca/besouro-turbo/rules/title';
import { cyberSampa } from '@banca/cyber-sampa/rules/title';
import { flip } from '@banca/flip/rules/title';
import type { Title } from '@banca/sdk/title';

export const TITLES: readonly Title[] = [flip, cyberSampa, besouroTurbo];
