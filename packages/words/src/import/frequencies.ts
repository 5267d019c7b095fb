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
  ru: 'а81 о79 и71 е70 т69 н55 р55 с47 к42 в38 л37 й33 п33 ь31 у29 м26 д25 ы24 з20 я19 б19 ш17 г15 ч14 ж9 ё8 ц7 щ7 х7 ю6 ф5 э1 ъ1',
  uk: 'и92 а90 о76 н70 т67 р54 к46 і44 е44 в42 с40 л38 п31 у30 д28 й28 я25 м24 з21 б19 г17 ч14 ь12 ш9 х9 ц8 ж7 ф6 ю4 щ3 ї2 є2',
  el: 'α90 ε80 ο63 ν60 ι59 τ58 σ51 ρ49 κ38 μ36 λ34 υ33 π32 ς30 ά27 ω23 ί22 έ21 η21 γ18 δ18 ό17 ύ17 φ14 θ14 ώ14 χ14 ή10 β10 ζ10 ξ9 ψ6 ϊ1',
  he: 'י146 ו117 ת95 נ62 ה60 מ49 ר49 כ40 ל33 ש30 ם29 פ28 ב27 ק26 ן25 ח25 א22 ע22 ד22 ס20 ט17 ג16 צ15 ך15 ז11 ף1',
  ar: 'ا101 ن99 ت93 ي79 و54 م52 ر44 ل43 أ42 ب33 ف32 س30 ع26 ك25 د25 ق23 ه23 ح22 ج18 ش16 ط13 ص12 خ12 ز11 ة11 ض10 غ10 ئ9 ذ7 ى6 ث6 ؤ4 ء3 إ3 ظ2 آ2',
  th: 'า69 ร55 น53 ก49 อ43 เ38 ม36 ง34 ั33 ล32 ย29 ิ29 ว29 ้27 ่26 ต26 ด26 ส25 ี22 บ21 ค19 ะ19 ท18 ห18 ุ17 ป16 พ15 แ14 จ13 ์13 โ13 ช12 ู11 ข10 ไ8 ำ7 ื7 ซ7 ผ5 ศ5 ็5 ถ4 ธ4 ณ4 ฟ4 ภ4 ใ4 ญ3 ึ3 ษ3 ฉ2 ฮ2 ๊2 ฝ1 ฤ1 ๋1 ฐ1 ฑ1 ฏ1 ฆ1',
};

// Chances are natural logarithms, so that they add up.
const UNLISTED = Math.log(1 / 50_000);
const OTHER_SCRIPT = Math.log(1 / 5_000_000);

/** The chance that a letter in some language is this lower-case one. */
type LetterChance = (letter: string) => number;

function tabulate(counts: string): LetterChance {
  const chances = new Map(
    counts.split(' ').map((count) => [count.charAt(0), Math.log(Number(count.slice(1)) / 1000)]),
  );
  const isLatin = (letter: string) => letter < '\u0250';
  return (letter) => chances.get(letter) ?? (isLatin(letter) === isLatin(counts) ? UNLISTED : OTHER_SCRIPT);
}

const HAN = /\p{Script=Han}/u;
const CHANCES: Record<string, LetterChance> = {
  ...Object.fromEntries(Object.entries(PER_THOUSAND).map(([code, counts]) => [code, tabulate(counts)])),
  // These have too many characters to list, so each kind gets one chance.
  ja: (letter) => (/[ぁ-ー]/.test(letter) ? -5.5 : HAN.test(letter) ? -9 : OTHER_SCRIPT),
  ko: (letter) => (/[가-힣]/.test(letter) ? -7.5 : OTHER_SCRIPT),
  zh: (letter) => (HAN.test(letter) ? -8.5 : OTHER_SCRIPT),
};

/** The chance of meeting these lower-case letters in a language. */
export function chanceOf(letters: Iterable<string>, language: string): number {
  let sum = 0;
  for (const letter of letters) sum += CHANCES[language]?.(letter) ?? OTHER_SCRIPT;
  return sum;
}

/** The lower-case letters of a text, with the marks that stand on their own. */
export function lowerLetters(text: string): string[] {
  return (
    text
      .replaceAll('İ', 'i')
      .toLowerCase()
      .match(/[\p{L}\p{M}]/gu) ?? []
  );
}

/** The item with the highest score; the first on a tie. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
