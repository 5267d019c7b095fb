/** How often each letter occurs per thousand, counted over the short words of spelling dictionaries. */
const PER_THOUSAND: Record<string, string> = {
  en: 'e121 s94 i77 a72 r72 n64 t63 o57 l53 d44 c37 u34 g34 p29 m26 h24 b20 f16 y16 k12 w12 v10 z3 x3 j2 q2',
  es: 'a165 r98 o90 e88 i66 n54 c53 l51 t47 s39 d39 u33 m27 p23 b21 g19 f12 h11 v10 z9 j9 ó8 í7 á4 ñ4 q4 é3 y2 x1 ú1',
  fr: 'e109 a97 s87 r85 i82 t66 n60 o53 é44 u42 l41 c34 m26 p25 d25 g19 b18 f16 v13 z12 h12 â9 q5 y4 x3 è3 j3 î1 ê1 ç1 k1 û1 ô1',
  de: 'e172 t86 n79 r77 s71 a59 i51 l48 g36 h35 u33 b29 d28 m27 o25 k22 f22 c21 p16 z13 w11 ä10 ü9 v8 ö5 ß2 y1 j1 x1 q1',
  it: 'a128 i115 e96 o84 r81 t76 s68 n55 c43 l37 m31 v28 d28 p28 u25 g23 f14 b13 z10 ò7 h4 à4 q1',
  pt: 'a158 e107 r92 s88 i80 o72 m44 t41 n39 d37 c35 l32 u32 p23 v20 g17 b16 f14 á13 h9 z5 j5 ç4 x4 ã3 q3 í3 ó1 é1 ê1 õ1',
  nl: 'e161 a74 n71 r70 t68 o65 i58 s56 l51 d44 k36 g35 p29 u28 m25 b23 v17 h17 j15 f15 w14 c13 z11 y2 x1 ë1 é1',
  ca: 'a121 e118 r89 s87 i73 n59 o50 t50 l47 u43 m37 c36 d27 p24 g23 b19 v16 à15 f14 x9 í8 é7 j7 q4 y2 ò2 ï2 h2 z2 ç1 ó1 è1',
  nb: 'e158 r84 n82 s78 t74 a66 l56 i51 k47 g36 d34 o34 u27 m24 v23 p22 b20 f19 ø14 y13 h12 j9 å9 æ3 c1 é1',
  da: 'e154 r93 s92 n76 t63 a56 l52 i48 d47 k39 o38 g37 m25 b25 u24 f22 v21 p20 æ14 ø13 h11 y11 j8 å7 c4 z1 é1',
  sv: 'a113 s92 r92 e84 t79 n79 l53 i43 d43 k41 g34 o33 m25 v22 u21 ä21 p21 f20 b19 ö17 h11 å10 y10 j8 c7 x2',
  pl: 'a106 o77 i71 e58 r54 n49 k48 z44 s43 y43 t40 w39 c38 l32 p31 u29 m28 d27 b20 ć19 g16 j15 ł15 ą12 h9 ż8 f7 ś6 ę5 ó5 ń2 ź1 v1',
  hu: 'e75 a71 t68 l65 s62 k54 r54 i49 n47 o44 z43 á35 g31 m28 é27 d26 p20 v19 u18 b18 y17 f16 ö16 ó16 h15 c15 ő13 j12 í9 ü7 ú5 ű4 x1',
  tr: 'a118 e83 i79 l79 ı60 k55 n53 m49 r47 t41 s35 u34 d29 y27 ü22 ğ22 z21 ş21 o20 c19 b18 p14 ç13 h9 v9 g9 ö8 f7 j1',
  cs: 'o78 a78 n71 t65 e56 v49 k49 í42 l40 r40 i40 ý37 s36 p35 d31 u30 á26 c22 z22 m21 h18 b17 č14 ř14 ě12 š11 y11 j11 ž7 f4 g4 é3 ů2 ň1 ú1 ť1 x1 ó1',
  hr: 'i122 a120 t71 n70 o67 e65 r63 k40 l40 s39 p37 u36 j34 v29 d27 m23 z20 b17 g15 č14 c14 š12 ž7 ć7 h5 f4 đ2',
  ro: 'i102 e98 r88 a84 t68 n55 ă55 o54 c50 u48 l43 s37 m31 d29 p29 g18 b17 z16 f13 v12 ț12 ș11 â11 h9 î5 j4 x2',
  lt: 'i120 a117 s79 t62 o56 n55 k51 r49 u46 l44 ė41 e37 p30 v26 d24 g24 j23 m22 š20 y17 b17 ž14 ū8 z5 č4 c2 į2 f2 ą1 h1',
  is: 'a93 r86 n76 i71 s64 l60 u59 t58 k41 ð40 e37 g36 m36 f29 d21 h18 v18 ó17 á16 b15 o14 p14 æ13 j13 ö12 í12 y10 ú9 þ5 ý4 é3 x1',
};

// Chances are natural logarithms, so that they add up.
const UNLISTED = Math.log(1 / 50_000);
/** A sign beyond ASCII counts as a letter that no language has. */
const LETTER = /[a-z]|[^\s\p{ASCII}]/gu;
/** Some languages are met more often than others. */
const HEAD_START: Record<string, number> = { en: 3, es: 2, fr: 2, de: 2, nb: 2, da: -1, cs: -1 };
for (const rare of ['ca', 'hr', 'ro', 'lt', 'is']) HEAD_START[rare] = -2;

const CHANCES = new Map(
  Object.entries(PER_THOUSAND).map(([code, counts]) => [
    code,
    new Map(counts.split(' ').map((count) => [count.charAt(0), Math.log(Number(count.slice(1)) / 1000)])),
  ]),
);

/** For each language, the chance of meeting this text's letters in it. */
export function chancesOf(text: string): [code: string, chance: number][] {
  const letters: string[] = text.replaceAll('İ', 'i').toLowerCase().match(LETTER) ?? [];
  return [...CHANCES].map(([code, chances]) => [
    code,
    letters.reduce((sum, letter) => sum + (chances.get(letter) ?? UNLISTED), HEAD_START[code] ?? 0),
  ]);
}

/** The chance of a text in the language that suits it best. */
export const likeliest = (text: string) => Math.max(...chancesOf(text).map(([, chance]) => chance));
