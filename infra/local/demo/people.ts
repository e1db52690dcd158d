import type { Role } from '#shared/accounts/roles';
import { currentCodeOf } from '../authenticator-codes';
import type { Cloud } from '../types';

export const DEMO_PASSWORD = 'demo-password';
export const DEMO_SUBSCRIBER = 'subscriber@example.com';
export const DEMO_MEMBER = 'member@example.com';

interface DemoPerson {
  email: string;
  name: string;
  about: string;
  roles?: Role[];
}

export const DEMO_PEOPLE: [DemoPerson, ...DemoPerson[]] = [
  { email: 'student@example.com', name: 'Demo Student', about: 'A student without Fuel' },
  { email: DEMO_SUBSCRIBER, name: 'Demo Subscriber', about: 'A student with Fuel' },
  { email: DEMO_MEMBER, name: 'Demo Member', about: 'A student in a batch' },
  { email: 'admin@example.com', name: 'Demo Admin', about: 'Staff: admin', roles: ['admin'] },
  { email: 'author@example.com', name: 'Demo Author', about: 'Staff: author', roles: ['author'] },
  { email: 'support@example.com', name: 'Demo Support', about: 'Staff: support', roles: ['support'] },
  { email: 'finance@example.com', name: 'Demo Finance', about: 'Staff: finance', roles: ['finance'] },
  { email: 'teacher@example.com', name: 'Demo Teacher', about: 'Staff: teacher', roles: ['teacher'] },
];

export const classmate = (name: string) => ({
  email: `${name.toLowerCase()}.fictional@example.com`,
  name: `${name} (fictional)`,
});

export async function addDemoPeople({ people, operator }: Cloud) {
  for (const person of DEMO_PEOPLE) {
    const id = await people.ensure({ ...person, password: DEMO_PASSWORD });
    // Asking for a code sets up the user's authenticator.
    if (person.roles) await operator.run(() => currentCodeOf(id));
  }
}
