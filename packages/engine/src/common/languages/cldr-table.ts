// Written by `npm run alphabets` from CLDR 48.2.0, © Unicode, Inc. Its licence is in docs/notices.md.

/** Code, name, script, letters, and the accented letters that have keys when accents are strict. */
export const CLDR_TABLE = `af|Afrikaans|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|ÁÂÉÈÊËÎÏÔÖÛ
ar|Arabic|Arab|ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي|أؤإئآ
az|Azerbaijani|Latn|ABCÇDEƏFGĞHXIİJKQLMNOÖPRSŞTUÜVYZW|
be|Belarusian|Cyrl|АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ|
bg|Bulgarian|Cyrl|АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ|
bn|Bangla|Beng|অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহৎঁংঃািীুূৃেৈোৌ্|
br|Breton|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|ÊÑÙ
bs|Bosnian|Latn|ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ|
cs|Czech|Latn|ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ|ÁĎÉĚÍŇÓŤÚŮÝ
cy|Welsh|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|ÁÀÂÄÉÈÊËÍÌÎÏÓÒÔÖÚÙÛÜẂẀŴẄÝỲŶŸ
eo|Esperanto|Latn|ABCĈDEFGĜHĤIJĴKLMNOPQRSŜTUŬVWXYZ|
et|Estonian|Latn|ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY|
eu|Basque|Latn|ABCDEFGHIJKLMNÑOPQRSTUVWXYZ|Ç
fa|Persian|Arab|آاءبپتثجچحخدذرزژسشصضطظعغفقکگلمنوهةی|أؤئ
fi|Finnish|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ|ŠŽ
fil|Filipino|Latn|ABCDEFGHIJKLMNÑOPQRSTUVWXYZ|
fo|Faroese|Latn|AÁBCDÐEFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÆØ|
fy|Western Frisian|Latn|ABCDEFGHIYJKLMNOPQRSTUVWXZ|ÁÀÂÄÉÈÊËÍÏÝÓÔÖÚÛÜ
ga|Irish|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|ÁÉÍÓÚ
gd|Scottish Gaelic|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|ÀÈÌÒÙ
gl|Galician|Latn|ABCDEFGHIJKLMNÑOPQRSTUVWXYZ|ÁÉÍÏÓÚÜ
gu|Gujarati|Gujr|અઆઇઈઉઊઋઍએઐઑઓઔકખગઘઙચછજઝઞટઠડઢણતથદધનપફબભમયરલળવશષસહઁંઃાિીુૂૃૅેૈૉોૌ્|
ha|Hausa|Latn|ABƁCDƊEFGHIJKƘLMNOPQRSTUVWXYƳZ|
hi|Hindi|Deva|अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसहँंःािीुूृॅेैॉोौ्|
hr|Croatian|Latn|ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ|
hy|Armenian|Armn|ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ|
id|Indonesian|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|
ig|Igbo|Latn|ABCDEFGHIỊJKLMNṄOỌPQRSTUỤVWXYZ|
is|Icelandic|Latn|AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ|
ka|Georgian|Geor|აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ|
kk|Kazakh|Cyrl|АӘБВГҒДЕЁЖЗИЙКҚЛМНҢОӨПРСТУҰҮФХҺЦЧШЩЪЫІЬЭЮЯ|
kn|Kannada|Knda|ಅಆಇಈಉಊಋಎಏಐಒಓಔಕಖಗಘಙಚಛಜಝಞಟಠಡಢಣತಥದಧನಪಫಬಭಮಯರಱಲಳವಶಷಸಹಂಃಾಿೀುೂೃೆೇೈೊೋೌ್|
ky|Kyrgyz|Cyrl|АБВГДЕЁЖЗИЙКЛМНҢОӨПРСТУҮФХЦЧШЩЪЫЬЭЮЯ|
lb|Luxembourgish|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|ÄÉË
lt|Lithuanian|Latn|AĄBCČDEĘĖFGHIĮYJKLMNOPQRSŠTUŲŪVWXZŽ|
lv|Latvian|Latn|AĀBCČDEĒFGĢHIYĪJKĶLĻMNŅOPQRSŠTUŪVWXZŽ|
mi|Māori|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|ĀĒĪŌŪ
mk|Macedonian|Cyrl|АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ|
ml|Malayalam|Mlym|അആഇഈഉഊഋഎഏഐഒഓഔകഖഗഘങചഛജഝഞടഠഡഢണതഥദധനപഫബഭമയരറലളഴവശഷസഹൺൻർൽൾംഃാിീുൂൃെേൈൊോ്ൗ|
mn|Mongolian|Cyrl|АБВГДЕЁЖЗИЙКЛМНОӨПРСТУҮФХЦЧШЩЪЫЬЭЮЯ|
mr|Marathi|Deva|अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसहॲँंःािीुूृॅेैॉोौ्|
ms|Malay|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|
mt|Maltese|Latn|ABĊCDEFĠGHĦIJKLMNOPQRSTUVWXYŻZ|ÀÈÌÒÙ
ne|Nepali|Deva|अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसहँंःािीुूृॅेैॉोौ्|
pa|Punjabi|Guru|ਅਆਇਈਉਊਏਐਓਔਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵਸਹੜੲੳਂਾਿੀੁੂੇੈੋੌ੍ੰੱ|
ro|Romanian|Latn|AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ|
se|Northern Sami|Latn|AÁBCČDĐEÉFGHIJKLMNŊOPQRSŠTŦUVWXYZŽØÆÅÄÖ|
sk|Slovak|Latn|AÄBCČDĎEFGHIJKLĽMNOÔPQRSŠTŤUVWXYZŽ|ÁÉÍĹŇÓŔÚÝ
sl|Slovenian|Latn|ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ|
so|Somali|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|
sq|Albanian|Latn|ABCÇDEËFGHIJKLMNOPQRSTUVWXYZ|
sr|Serbian|Cyrl|АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ|
sr-Latn|Serbian (Latin)|Latn|ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ|
sw|Swahili|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|
ta|Tamil|Taml|ஃஅஆஇஈஉஊஎஏஐஒஓஔகஙசஜஞடணதநனபமயரறலளழவஷஸஹாிீுூெேைொோௌ்|
te|Telugu|Telu|అఆఇఈఉఊఋఎఏఐఒఓఔకఖగఘఙచఛజఝఞటఠడఢణతథదధనపఫబభమయరఱలళవశషసహఁంఃాిీుూృెేైొోౌ్|
tg|Tajik|Cyrl|АБВГҒДЕЁЖЗИӢЙКҚЛМНОПРСТУӮФХҲЧҶШЪЭЮЯ|
th|Thai|Thai|กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮฯะัาำิีึืุูเแโใไ็่้๊๋์|
tk|Turkmen|Latn|ABCÇDEÄFGHIJŽKLMNŇOÖPQRSŞTUÜVWXYÝZ|
tt|Tatar|Cyrl|АӘБВГДЕЁЖҖЗИЙКЛМНҢОӨПРСТУҮФХҺЦЧШЩЪЫЬЭЮЯ|
uk|Ukrainian|Cyrl|АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ|
ur|Urdu|Arab|ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے|آؤئ
uz|Uzbek|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|
vi|Vietnamese|Latn|AĂÂBCDĐEÊFGHIJKLMNOÔƠPQRSTUƯVWXYZ|ÀẢÃÁẠẰẲẴẮẶẦẨẪẤẬÈẺẼÉẸỀỂỄẾỆÌỈĨÍỊÒỎÕÓỌỒỔỖỐỘỜỞỠỚỢÙỦŨÚỤỪỬỮỨỰỲỶỸÝỴ
xh|Xhosa|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|
yo|Yoruba|Latn|ABCDEẸFGHIJKLMNOỌPQRSṢTUVWXYZ|ÁÀÉÈÍÌḾŃǸÓÒÚÙ
zu|Zulu|Latn|ABCDEFGHIJKLMNOPQRSTUVWXYZ|`;
