import { expect, test } from 'vitest';
import { untranslated } from './untranslated.ts';

test('a phrase that does not change with the language is untranslated, unless it is a name or a figure', () => {
  const both = ['Watch again', 'Cyber Sampa', 'RTP 96.5%', 'R$ 1', '3fa85f64-beef', 'Caixa da Feira'];
  expect(untranslated(both, both, ['Caixa da Feira'])).toEqual(['Watch again']);
});

test('so is a sentence that is half in the other language', () => {
  const english = ['Failed: the result pays 120', 'Your aposta', 'Times are São Paulo’s'];
  const portuguese = ['Falhou: the result pays 120', 'Sua aposta', 'Horário de São Paulo'];
  expect(untranslated(english, portuguese)).toEqual(['Falhou: the result pays 120', 'Your aposta']);
});
