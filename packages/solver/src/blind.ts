import type { Alphabet } from '@hangman/engine';
import { sum } from './collections.ts';

const ENGLISH = 'EAIRTONSLCUDPMHGBYFWKVXZJQ';
const RUSSIAN = 'ОАЕИНРТСЛВКПМУДЯЫЗБЬГЧЙХЖШЮЦЩФЭЁЪ';

/** Letters from common to rare, roughly. Model-written; any dictionary soon outweighs them. */
const ORDERS: Record<string, string> = {
  en: ENGLISH,
  es: 'AEORISNCLTDUMPBGVFHJZQYÓÍÁÑÉXÚKW',
  ca: 'AEIRSNOTLCUMDPGBVFQHXJÓÀÍÈÉÒÇZ',
  fr: 'EAISRNTOLUCÉMPDGBFHVQÈXJYZÊÇKW',
  de: 'ENRISTAHLUGDOCMBKFPZWÄÜVÖßJYXQ',
  it: 'AIEORTNLSCMPUDGVBFZHQÀ',
  pt: 'AEORISTNCMDULPVGBFHÃÇZQJÁÍXÉÓ',
  nl: 'ENRATIOSLDGKUMPBHVCJWZFYXQ',
  nb: 'ERNTSAILKOGDMPVFUBHJØÅYÆCWZXQ',
  da: 'ERNTSILADOKGMFUBPVHÆØJYÅCWZXQ',
  sv: 'AERNTSILDOKGMUPVFÄBÖHÅCYJXWZQ',
  pl: 'AIOENZRWYSCKTMPDULJŁBGHĄĘÓŻŚĆFŃŹ',
  hu: 'EATLSKNRIOZÁÉMGDVBYHJUPÖFÓŐCÍÜÚŰ',
  tr: 'AEİKLRMNITSUDYOBÜŞZÇHPGCVĞÖFJ',
  ru: RUSSIAN,
  el: 'ΑΟΙΕΣΤΝΡΗΚΜΠΥΛΩΓΔΧΦΘΒΖΞΨ',
  he: 'יוהמלתרנאבשכעדקחפסטצגז',
  'und-Latn': ENGLISH,
  'und-Cyrl': RUSSIAN,
  'und-Armn': 'ԱՈՆՐԵԻՒԿՏՄՍՎՅԼՀԴ',
  'und-Geor': 'აიერლოსმბნდვუთგტ',
  'und-Arab': 'اليیمورنتبهہدعسفقكکح',
  'und-Deva': 'ा्रकनिसीतमेहलंयपवोदुबजग',
  'und-Beng': 'া্রিনকেতবলমসযপুদহোজ',
  'und-Guru': 'ਾਰੀਲਕਨਸਿਮਤੱੁਂਬਦਪੇਹ',
  'und-Gujr': 'ાર્ીકવનમિતલસંુોપે',
  'und-Taml': '்குமிதரபாடலனவைசய',
  'und-Telu': '్ుాిరకంలనతమపవసడ',
  'und-Knda': '್ುಾಿರೆಕಗನಲತಂಮದಸವ',
  'und-Mlym': '്ികുാരതനംപലമടയവ',
  'und-Thai': 'านรอก่เง้มัยลวิดีทสต',
  'und-Hang': 'ㅇㅏㄴㄱㄹㅣㅅㅗㅜㅓㅁㅈㅂㄷㅡㅎㅐㅕㅊ',
  'und-Hrkt': 'いうんかしくきつたとこはよ',
};

// Each letter is taken to be this much rarer than the one before it.
const FALL = 0.88;

/** Each key's share of the letters in a text, for want of a dictionary. */
export function blindShares({ language, keys }: Alphabet): number[] {
  const order = ORDERS[language.code] ?? ORDERS[`und-${language.script}`] ?? '';
  const weights = [...keys].map((key) => FALL ** (order.includes(key) ? order.indexOf(key) : order.length));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
