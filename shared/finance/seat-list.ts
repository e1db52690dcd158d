import { readContact } from '../assessment/tests/typed-values';

interface Person {
  name?: string;
  email?: string;
  phone?: string;
}

/** Anything with an at sign or five digits was meant as a contact. A shorter number is a serial number. */
const LIKE_A_CONTACT = /@|(\d\D*){5}/;

/** Reads people as pasted from a spreadsheet or a message: one on each line, with the cells in any order. */
export function readSeatList(text: string) {
  const [people, problems]: [Person[], string[]] = [[], []];
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const cells = line.split(/[\t,;<>]/).map((cell) => cell.replaceAll('"', '').trim());
    const words = cells.filter((cell) => /\p{L}/u.test(cell) && !LIKE_A_CONTACT.test(cell));
    const typed = cells.filter((cell) => LIKE_A_CONTACT.test(cell));
    const contacts = typed.flatMap((cell) => readContact(cell) ?? []);
    const [email, phone] = [true, false].map((isEmail) =>
      contacts.find((contact) => contact.includes('@') === isEmail),
    );
    const unreadable = typed.find((cell) => cell.includes('@') && !readContact(cell));
    const isHeader = people.length === 0 && typed.length === 0 && /mail|phone|mobile/i.test(line);
    if (contacts.length > 0 && !unreadable) people.push({ name: words[0], email, phone });
    else if (typed.length > 0)
      problems.push(`Line ${at + 1}: ${unreadable ?? typed[0]} is not an e-mail address or a mobile number.`);
    else if (words.length > 0 && !isHeader)
      problems.push(`Line ${at + 1} has no e-mail address or mobile number.`);
  }
  return { people, problems };
}
