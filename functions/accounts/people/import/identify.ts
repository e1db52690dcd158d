/** Works out which rows are one person. An e-mail address is one person's; a number may be a whole family's. */
import { groupBy } from '#shared/group-by';
import type { FileProblem } from '../../../platform/file-problems';
import type { Givable } from '../givable';
import { nameKey } from './read-cells';

export interface StudentRow {
  line: number;
  name?: string;
  email?: string;
  phone?: string;
  product?: Givable;
  until: number;
  /** The sheet gave no expiry, so `until` comes from the product's validity. */
  isEndImplied: boolean;
  batch?: string;
}

export interface Findings {
  problems: FileProblem[];
  warnings: FileProblem[];
}

const isSameName = (a: StudentRow, b: StudentRow) =>
  !a.name || !b.name || nameKey(a.name) === nameKey(b.name);

/** Whoever verified a shared number would get another's access, so it stands only for a student who has nothing else. */
function settleNumber(rows: StudentRow[], { problems, warnings }: Findings): StudentRow[] {
  const byName = new Map(rows.flatMap(({ name = '', email }) => (email ? [[nameKey(name), email]] : [])));
  const emails = new Set(rows.flatMap(({ email }) => email ?? []));
  const [onlyEmail] = emails.size === 1 ? emails : [];
  const known = rows.map((row) => ({
    ...row,
    email: row.email ?? (row.name ? byName.get(nameKey(row.name)) : onlyEmail),
  }));
  const owner = known.find(({ email }) => !email);
  if (!owner && onlyEmail) return known;

  return known.flatMap((row) => {
    const { line, email } = row;
    if (email) {
      const other = owner ?? known.find((each) => each.email !== email);
      const message = `The number is also on line ${other?.line}, so this student's access waits for their e-mail address alone.`;
      warnings.push({ line, message });
      return { ...row, phone: undefined };
    }
    if (!owner || isSameName(row, owner)) return row;
    const message = `The number is also on line ${owner.line}, under another name, and a number opens one account. Give this student an e-mail address, or spell both names alike.`;
    problems.push({ line, message });
    return [];
  });
}

/** One row for each person and product, in the sheet's order. Of repeated rows, the one that ends last stands. */
export function identifyStudents(rows: StudentRow[], findings: Findings) {
  const settled = [...groupBy(rows, ({ phone = '' }) => phone)]
    .flatMap(([phone, own]) => (phone && own.length > 1 ? settleNumber(own, findings) : own))
    .toSorted((a, b) => a.line - b.line);

  const people = new Map<string, StudentRow>();
  const kept = new Map<string, StudentRow>();
  for (const row of settled) {
    const { line } = row;
    const contact = row.email ?? row.phone ?? '';
    const first = people.get(contact) ?? row;
    people.set(contact, first);
    if (!isSameName(row, first)) {
      const message = `The e-mail address is also on line ${first.line}, under another name. Both rows go to one account.`;
      findings.warnings.push({ line, message });
    }
    const key = `${contact} ${row.product?.id ?? ''}`;
    const earlier = kept.get(key) ?? row;
    if (earlier.until !== row.until || earlier.batch !== row.batch) {
      const message = `Line ${earlier.line} has the same student and product. The row that ends last is used.`;
      findings.warnings.push({ line, message });
    }
    const [used, other] = row.until > earlier.until ? [row, earlier] : [earlier, row];
    kept.set(key, { ...used, line: earlier.line, phone: used.phone ?? other.phone });
  }
  return { students: [...kept.values()], duplicates: settled.length - kept.size };
}
