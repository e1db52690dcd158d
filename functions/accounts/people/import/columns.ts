/** Every heading that joins one word of each list. */
const headings = (...lists: string[][]) =>
  lists.reduce((starts, words) => words.flatMap((word) => starts.map((start) => `${start} ${word}`)));

const WHOSE = ['', 'student', "student's", 'learner', 'candidate', 'user', 'registered', 'primary'];
const PRODUCT = ['product', 'course', 'bundle', 'plan', 'package', 'test series', 'program', 'programme'];

export const COLUMNS = {
  name: [
    ...headings(WHOSE, ['name', 'full name']).filter((each) => each !== 'user name'),
    'name of student',
    'name of the student',
    'student',
    'learner',
  ],
  firstName: ['first name', 'given name'],
  middleName: ['middle name'],
  lastName: ['last name', 'surname', 'family name'],
  email: ['email', ...headings(WHOSE, ['email', 'mail'], ['', 'address', 'id'])],
  phone: [
    'phone',
    ...headings(
      WHOSE,
      ['phone', 'mobile', 'mobile phone', 'mob', 'ph', 'cell', 'contact', 'whatsapp'],
      ['', 'number', 'no', '1'],
    ),
  ],
  dialCode: ['country code', 'dial code', 'isd code'],
  product: [
    ...headings(PRODUCT, ['', 'id', 'name', 'title', 's', '1']),
    ...headings(['enrolled', 'purchased'], PRODUCT, ['', 's']),
    'enrolled in',
    'subscription',
  ],
  // Moodle numbers a student's further courses.
  product2: ['course2', 'product2'],
  product3: ['course3', 'product3'],
  product4: ['course4', 'product4'],
  product5: ['course5', 'product5'],
  expires: [
    ...headings(
      ['', 'access', 'course', 'subscription'],
      ['expires', 'expiry', 'expiration', 'expire', 'ends', 'end'],
      ['', 'date', 'on', 'at'],
    ),
    ...headings(
      ['valid', 'validity', 'access'],
      ['till', 'until', 'up to', 'to', 'through', 'end', 'end date', 'date'],
    ),
    'date of expiry',
    'last day',
    'validity',
  ],
  batch: headings(['batch', 'cohort', 'group'], ['', 'name', 'code', 'no', '1']),
};

export type Column = keyof typeof COLUMNS;

export const PRODUCT_COLUMNS = ['product', 'product2', 'product3', 'product4', 'product5'] as const;
