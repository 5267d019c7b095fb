/** `1.`, `2)`, `(3)`, `4 -` or `5 ` before a name, or a bullet. */
const MARK = /^(?:[(#]?\p{Nd}+(?:\s*[.):\-–]+|[º°]|\s)|[-–—•*·▪◦])\s*/u;
/** A comma or its like, or the next number in `1. Ada 2. Ben`. */
const BETWEEN = /[\t,;،؛、，]|\s(?=\p{Nd}+[.)]\s*\p{L})/u;
const AND = /\s(?:and|&|y|e|und|et|en|i|та|і)\s/u;
const HEADING =
  /^(?:(?:first |given |full |pupil |student )?names?|forenames?|pupils?|students?|nombres?|alumn[oa]s?|(?:vor)?namen?|schüler|(?:pré)?noms?|élèves?|nom[ei]s?|alunn[oi]|alunos?|(?:voor)?naam|leerling(?:en)?|imię|uczeń|ім['’ʼ]я|учень|الاسم):?$/iu;

const tidied = (cell: string) => cell.replace(/["“”]/g, '').replace(/\s+/g, ' ').trim().replace(MARK, '');

const isName = (cell: string) => /\p{L}/u.test(cell) && !cell.includes('@');

/** The names in what a teacher types or pastes. */
export function namesIn(pasted: string): string[] {
  const lines = pasted.split(/[\n\r\u2028]+/).filter((line) => line.trim());
  const rows = lines.map((line) => line.split(BETWEEN).map(tidied).filter(isName));
  const headed = rows[0]?.some((cell) => HEADING.test(cell)) && lines.length > 1;
  // In a spreadsheet's rows, or a register of "Lovelace, Ada", a line is one pupil.
  const isTable =
    lines.length > 1 &&
    (lines.every((line) => line.includes('\t')) ||
      (lines.length > 2 && rows.every((cells) => cells.length === 2)));
  const body = rows.slice(headed ? 1 : 0).filter((cells) => cells.length > 0);
  if (isTable) return body.map((cells) => cells.slice(0, 2).join(' '));
  return body.flatMap((cells) =>
    cells.length > 1
      ? [
          ...cells.slice(0, -1),
          ...(cells
            .at(-1)
            ?.replace(/^(?:and|&) /, '')
            .split(AND) ?? []),
        ]
      : cells,
  );
}
