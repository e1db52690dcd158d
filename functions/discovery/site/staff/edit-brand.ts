import { brandApi } from '#shared/discovery/site/brand-api';
import { audit } from '../../../platform/audit';
import { findSwitches, putSetting } from '../../../platform/brand';
import { requirePrintable } from '../../../platform/documents/printable';
import { InvalidInput } from '../../../platform/errors';
import { hasFile } from '../../../platform/files';
import { handle } from '../../../platform/http/handle';
import { siteConfig } from '../../../platform/site-config';
import { CONSISTENT, transact } from '../../../platform/table';
import { findEditableBrand } from '../brand';
import { findHasContent } from '../features';

async function requireUploaded([field, path]: [string, string | undefined]) {
  if (path && !(await hasFile(path.slice(1)))) throw new InvalidInput(`${field}: Not an uploaded picture`);
}

export const editBrand = [
  handle(brandApi.getBrand, async () => {
    const [brand, switches, hasContent] = await Promise.all([
      findEditableBrand(CONSISTENT),
      findSwitches(CONSISTENT),
      findHasContent(),
    ]);
    return { brand, switches, hasContent, configuredName: siteConfig().brand.name };
  }),
  handle(brandApi.putBrand, async ({ user, input: { revision, ...brand } }) => {
    const { name, words, logo, darkLogo, icon, artwork } = brand;
    await requirePrintable(name, 'the name');
    await requirePrintable(Object.values(words).join(' '), 'your words');
    await Promise.all(
      [...Object.entries({ logo, darkLogo, icon }), ...Object.entries(artwork ?? {})].map(requireUploaded),
    );
    await transact([
      putSetting('brand', brand, revision),
      audit({ actor: user.id, action: 'site.edit', subject: 'brand' }),
    ]);
    return { revision: revision + 1 };
  }),
  handle(brandApi.putSwitches, async ({ user, input: { revision, ...switches } }) => {
    await transact([
      putSetting('switches', switches, revision),
      audit({ actor: user.id, action: 'site.edit', subject: 'switches' }),
    ]);
    return { revision: revision + 1 };
  }),
];
