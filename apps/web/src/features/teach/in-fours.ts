/** A code as a child copies it: `BCD2 FGH3 JKM4`. */
export const inFours = (code: string) => code.replace(/.{4}(?=.)/g, '$& ');
