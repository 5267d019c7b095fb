import { readXlsx } from 'hucre/xlsx';

/** The values on a workbook's first sheet. */
export const rowsIn = async (bytes) => (await readXlsx(bytes)).sheets[0].rows;
