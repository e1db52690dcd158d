import { expect, it } from 'vitest';
import { readSeatList } from './seat-list';

const asha = { name: 'Asha Rao', email: 'asha@example.com', phone: '+919000000001' };

it.each([
  'Asha Rao, asha@example.com, 9000000001',
  'No.\tName\tMobile\tE-mail\r\n1\tAsha Rao\t+91 90000 00001\tASHA@example.com\r\n\r\n',
  '"asha@example.com";"Asha Rao";"09000000001"',
  'Asha Rao <asha@example.com>, 9000000001',
  'Asha Rao - +91 90000 00001, asha@example.com',
  '21CS10045, Asha Rao, asha@example.com, 9000000001',
])('reads %j', (text) => {
  expect(readSeatList(text)).toEqual({ people: [asha], problems: [] });
});

it('names each line that gives nobody, or a broken address', () => {
  expect(
    readSeatList('a@example.com\nRavi\nMeena, 9.88E+09\nArun, arun@example, 9000000002\nDev dev@example.com')
      .problems,
  ).toEqual([
    'Line 2 has no e-mail address or mobile number.',
    'Line 3: 9.88E+09 is not an e-mail address or a mobile number.',
    'Line 4: arun@example is not an e-mail address or a mobile number.',
    'Line 5: put a comma between the name and the address, and no space in the address.',
  ]);
});
