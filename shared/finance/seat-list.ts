import { readContact } from '../assessment/tests/typed-values';

interface Person {
  name?: string;
  email?: string;
  phone?: string;
}

/** Anything with an at sign or five digits was meant as a contact. A shorter number is a serial number. */
const LIKE_A_CONTACT = /@|(\d\D*){5}/;

/** `Ravi 98765 43210` is two cells. An address is not split off, since a stray space in it would make it another's. */
function splitOffNumber(cell: string) {
  const [, name, number] = /^([^\d@+]{1,120}\s)(\+?\d[\d -]{8,20})$/.exec(cell) ?? [];
  return name && number ? [name.replace(/[\s:-]+$/, ''), number] : [cell];
}

/** Reads people as pasted from a spreadsheet or a message: one on each line, with the cells in any order. */
export function readSeatList(text: string) {
  const [people, problems]: [Person[], string[]] = [[], []];
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const cells = line.split(/[\t,;<>]/).flatMap((cell) => splitOffNumber(cell.replaceAll('"', '').trim()));
    const words = cells.filter((cell) => /\p{L}/u.test(cell) && !LIKE_A_CONTACT.test(cell));
    const typed = cells.filter((cell) => LIKE_A_CONTACT.test(cell));
    const contacts = typed.flatMap((cell) => readContact(cell) ?? []);
    const [email, phone] = [true, false].map((isEmail) =>
      contacts.find((contact) => contact.includes('@') === isEmail),
    );
    const unreadable = typed.find((cell) => cell.includes('@') && !readContact(cell));
    const isHeader = people.length === 0 && typed.length === 0 && /mail|phone|mobile/i.test(line);
    if (contacts.length > 0 && !unreadable) people.push({ name: words[0], email, phone });
    else if (unreadable?.includes(' '))
      problems.push(
        `Line ${at + 1}: put a comma between the name and the address, and no space in the address.`,
      );
    else if (typed.length > 0)
      problems.push(`Line ${at + 1}: ${unreadable ?? typed[0]} is not an e-mail address or a mobile number.`);
    else if (words.length > 0 && !isHeader)
      problems.push(`Line ${at + 1} has no e-mail address or mobile number.`);
  }
  return { people, problems };
}
