import type { Caller } from '../../platform/caller';
import { FuelRequired, NotFound } from '../../platform/errors';
import { loadLibrary } from '../library';
import { loadOffer, mayPractise, type OpenSubject } from '../subjects';
import { findStoredSet, isUnexpired } from './store';

/** What one student may practise now. It is judged on every call, so a change takes effect in the middle of a set. */
export async function loadAccess({ user, now }: { user: Caller; now: number }) {
  const [library, offer] = await Promise.all([loadLibrary(), loadOffer()]);
  const mayOpen = (subject?: OpenSubject) => mayPractise(subject, { user, now });

  function getSubject(name: string) {
    const subject = offer.subjectNamed(name);
    if (!subject) throw new NotFound('That subject');
    return subject;
  }
  return {
    userId: user.id,
    now,
    library,
    offer,
    getSubject,
    mayOpen,
    mayAsk: (id: string) => mayOpen(offer.subjectOf(library.rows.get(id))),
    requireSubject(name: string) {
      if (!mayOpen(getSubject(name))) throw new FuelRequired();
    },
  };
}

export type Access = Awaited<ReturnType<typeof loadAccess>>;

export async function openSet(call: { user: Caller; now: number; input: { id: string } }) {
  const [access, set] = await Promise.all([loadAccess(call), findStoredSet(call.user.id, call.input.id)]);
  if (!isUnexpired(set)) throw new NotFound('That practice set');
  access.requireSubject(set.subject);
  return { access, set };
}
