import type { AuditAction } from '#shared/admin/dashboard/audit';
import type { SiteContent } from '#shared/discovery/site/api';
import { siteStaffApi } from '#shared/discovery/site/staff-api';
import { audit } from '../../../platform/audit';
import type { Caller } from '../../../platform/caller';
import { handle } from '../../../platform/http/handle';
import { CONSISTENT, transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { DEFAULT_CONTENT } from '../defaults';
import { layoutOf, renderAddedSections } from '../home-sections';
import { findNavigation } from '../navigation';
import { type ContentName, findContent, putContent } from '../store';

type Versioned = { [Name in ContentName]: SiteContent[Name] & { revision: number } };

async function save<Name extends ContentName>(
  name: Name,
  user: Caller,
  input: Versioned[Name],
  action: AuditAction = 'site.edit',
) {
  const { revision, ...content } = input;
  await transact([
    putContent(name, content as unknown as SiteContent[Name], revision),
    audit({ actor: user.id, action, subject: name }),
    ...(name === 'search' ? [enqueue('updateSearchIndex', {})] : []),
  ]);
  return { revision: revision + 1 };
}

export const editContent = [
  handle(siteStaffApi.getContent, async () => {
    const names = Object.keys(DEFAULT_CONTENT) as ContentName[];
    const found = names.map(async (name) => [name, await findContent(name, { consistent: true })]);
    return Object.fromEntries(await Promise.all(found)) as Versioned;
  }),
  handle(siteStaffApi.putHome, ({ user, input }) => save('home', user, input)),
  handle(siteStaffApi.previewHome, async ({ input: { sections } }) => ({
    layout: layoutOf(sections),
    sections: await renderAddedSections(sections),
  })),
  handle(siteStaffApi.putMenu, ({ user, input }) => save('menu', user, input)),
  handle(siteStaffApi.getNavigation, () => findNavigation(CONSISTENT)),
  handle(siteStaffApi.putFaq, ({ user, input }) => save('faq', user, input)),
  handle(siteStaffApi.putBooks, ({ user, input }) => save('books', user, input)),
  handle(siteStaffApi.putAbout, ({ user, input }) => save('about', user, input)),
  handle(siteStaffApi.putCareers, ({ user, input }) => save('careers', user, input)),
  handle(siteStaffApi.putSearch, ({ user, input }) => save('search', user, input)),
  handle(siteStaffApi.putLegalPage, ({ user, input: { page, ...input } }) =>
    save(page, user, input, 'site.confirm'),
  ),
  handle(siteStaffApi.putStatus, async ({ user, input }) => {
    const { salesPaused } = await findContent('status', { consistent: true });
    if (salesPaused === input.salesPaused) return save('status', user, input, 'site.notice');
    return save('status', user, input, input.salesPaused ? 'site.salesPaused' : 'site.salesOpen');
  }),
];
