/** Unicode keeps each script's digits in a row from 0 to 9, and some of those rows adjoin. */
function valueOfDigit(point: number): number {
  return /\p{Nd}/u.test(String.fromCodePoint(point - 1)) ? (valueOfDigit(point - 1) + 1) % 10 : 0;
}

/** A code as any keyboard types it, in plain capitals and digits, without marks of direction: `ｃd٢۵` is `CD25`. */
export function plainCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, (digit) => String(valueOfDigit(digit.codePointAt(0) as number)))
    .toUpperCase();
}
