import { peopleApi } from '#shared/accounts/people/api';
import type { Fuel } from '#shared/commerce/fuel/rules';
import { findCertificatesOf, findLockedName } from '../../assessment/certificates';
import { getCoinBalance } from '../../commerce/coins';
import { listPlans, nameFuel, withPlanName } from '../../commerce/plans';
import { findWatermarkOwners } from '../../learning/items';
import { findAccessOf, listStaffIds } from '../../platform/caller';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { setting } from '../../platform/runtime';
import { readWatermark } from '../../platform/watermark';
import { findNewestProfiles, findProfile, findProfiles, findProfilesByName } from '../account';
import { findPoolUser, hasAuthenticator } from '../auth';
import { parseContact } from './parse-contact';

const USER_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

const byIds = async (ids: string[]) => ({ items: (await findProfiles(ids)).filter((profile) => !!profile) });

async function findMatches({ q = '', only, cursor }: { q?: string; only?: 'staff'; cursor?: string }) {
  if (!q) return only ? byIds(await listStaffIds()) : findNewestProfiles({ cursor });
  if (USER_ID.test(q)) return byIds([q]);
  const mark = readWatermark(q);
  const marked = mark ? await findWatermarkOwners(mark) : [];
  if (marked.length > 0) return byIds(marked);
  const contact = parseContact(q);
  if (!contact) return findProfilesByName(q, cursor);
  const user = await findPoolUser({ UserPoolId: setting('USER_POOL_ID'), Username: contact });
  return byIds(user ? [user.id] : []);
}

async function withPlanNames<Person extends { fuel?: Fuel }>(people: Person[]) {
  const plans = people.some(({ fuel }) => fuel && !fuel.name) ? await listPlans() : [];
  return people.map(({ fuel, ...person }) => ({ ...person, fuel: fuel && nameFuel(fuel, plans) }));
}

export const findPeople = handle(peopleApi.findPeople, async ({ input }) => {
  const page = await findMatches(input);
  const accessOf = await findAccessOf(page.items.map(({ id }) => id));
  const people = await withPlanNames(page.items.map((profile) => ({ ...profile, ...accessOf(profile.id) })));
  return { ...page, items: people.filter(({ roles }) => !input.only || roles.length > 0) };
});

export async function loadPerson(userId: string) {
  const [profile, accessOf] = await Promise.all([
    findProfile(userId),
    findAccessOf([userId], { consistent: true }),
  ]);
  if (!profile) throw new NotFound('That person');
  return { ...profile, ...accessOf(userId) };
}

export const getPerson = handle(peopleApi.getPerson, async ({ input: { userId } }) => {
  const [person, coins, certificates, lockedName, isSetUp] = await Promise.all([
    loadPerson(userId),
    getCoinBalance(userId),
    findCertificatesOf(userId),
    findLockedName(userId),
    hasAuthenticator(userId),
  ]);
  return {
    ...person,
    fuel: person.fuel && (await withPlanName(person.fuel)),
    coins,
    certificates,
    lockedName,
    hasAuthenticator: isSetUp,
  };
});
