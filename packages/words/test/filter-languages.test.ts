import { describe, expect, test } from 'vitest';
import { isOffensive } from '../src/index.ts';

const EXAMPLES = [
  {
    code: 'es',
    stopped: 'carajo, hijueputa, jodiendo, pendejadas, boludo, hijo de perra, maricas, subnormal',
    innocent: 'computadora, disputa, pollo, un cono, mi perra Luna, qué pena, cálculo, Kike, Quim',
  },
  {
    code: 'de',
    stopped: 'verpiss dich, beschissen, Klugscheißer, Arschloecher, Miststück, halt die Fresse, Schlitzauge',
    innocent: 'Tischlampe, Barsch, Marsch, Nachtisch, Fuhren, ein dicker Hund, Mongolei, Sextett',
  },
  {
    code: 'fr',
    stopped: 'conneries, bâtard, ta gueule, emmerdes, je te nique, pétasse, tarlouze, salopards',
    innocent: 'un pique-nique, un cul-de-sac, la gueule du loup, concombre, député, technique, Pornic',
  },
  {
    code: 'it',
    stopped: 'fanculo, stronzate, incazzato, fottiti, porco dio, puttane, ricchione, mongoloide',
    innocent: 'spazzolino, spazzatura, cazzuola, un cazzotto, inculcare, Mona Lisa, finocchio, il pesce',
  },
  {
    code: 'pt',
    stopped: 'fodido, cuzão, buceta, babaca, caralhos, viado, fdp, arrombado',
    innocent: 'pica-pau, computador, disputa, o veado, enviado, cuidado, um pinto, Lolita',
  },
  {
    code: 'nl',
    stopped: 'klootzakken, kutwijf, kankerlijer, krijg de tyfus, geneukt, trut, mietje, spleetoog',
    innocent: 'een panty, mijn nicht, vertering, Mongolië, oma heeft kanker, de pot, kikker, Dik Trom',
  },
  {
    code: 'pl',
    stopped: 'spierdalaj, skurwielu, gowno, dupku, przejebane, chuju, sukinsyn, czarnuchy',
    innocent: 'podsłuchuje, zakochuje się, sukienka, pedał roweru, sól i pieprz, duplikat, kurtka, Semen',
  },
  {
    code: 'uk',
    stopped: 'сука, Курва, пиздець, нахуй, гівно, заїбав, підорас, довбойоб, сууууука',
    innocent: 'сукня, дупло, страхує, підорлик, бляшанка, рубля, Ніґерія, команда, хліб, Семен',
  },
  {
    code: 'ar',
    stopped: 'شرموطة, الشرموطه, يا ابن الكلب, كسمك, قحبه, طيـــزك, قَحْبَة, منيوك',
    innocent: 'فرج, لبوة, حقق حلمه, كسر, زبدة, مكسرات, مصر, تكنيك, الكلب في البيت',
  },
];

describe.each(EXAMPLES)('in $code', ({ code, stopped, innocent }) => {
  test('swearing and slurs are stopped in their common forms', () => {
    expect(stopped.split(', ').filter((text) => !isOffensive(text, code))).toEqual([]);
  });

  test('ordinary words and names that resemble them pass', () => {
    expect(innocent.split(', ').filter((text) => isOffensive(text, code))).toEqual([]);
  });
});
