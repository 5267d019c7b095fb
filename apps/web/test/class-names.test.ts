import { expect, test } from 'vitest';
import { namesIn } from '../src/features/teach/class/names.ts';

test.each([
  ['lines', 'Ada\r\n\r\n  Ben \nCy\n'],
  ['commas', 'Ada, Ben,Cy,'],
  ['commas over lines', 'Ada, Ben\nCy'],
  ['a sentence', 'Ada, Ben and Cy'],
  ['a sentence with a last comma', 'Ada, Ben, and Cy'],
  ['semicolons', 'Ada; Ben; Cy'],
  ['a row of a spreadsheet', 'Ada\tBen\tCy\n'],
  ['a column with its heading', 'First name\n"Ada"\nBen\nCy'],
  ['a heading over commas', 'Pupils:\nAda, Ben, Cy'],
  ['numbered rows', 'No.\tVorname\n1\tAda\n2\tBen\n3\tCy'],
  ['rows with addresses', 'Ada\tada@school.example\nBen\tben@school.example\nCy\t'],
  ['numbering', '1. Ada\n2) Ben\n10 - Cy'],
  ['numbering on one line', '1. Ada 2. Ben 3.Cy'],
  ['numbering in other digits', '١. Ada، ٢. Ben، ٣ Cy'],
  ['bullets', '• Ada\n- Ben\n*Cy'],
])('names are read from %s', (_, pasted) => {
  expect(namesIn(pasted)).toEqual(['Ada', 'Ben', 'Cy']);
});

test.each([
  ['Mary Jane\nJean-Luc\nSam B.\nSam 2\nD’Arcy', ['Mary Jane', 'Jean-Luc', 'Sam B.', 'Sam 2', 'D’Arcy']],
  ['Ada\tLovelace\nBen\tOkri', ['Ada Lovelace', 'Ben Okri']],
  ['Lovelace, Ada\nOkri, Ben\nYoung, Cy', ['Lovelace Ada', 'Okri Ben', 'Young Cy']],
  ['Sam\nSam', ['Sam', 'Sam']],
  [' \n12\n', []],
])('one pupil stays one in %j', (pasted, names) => {
  expect(namesIn(pasted)).toEqual(names);
});
