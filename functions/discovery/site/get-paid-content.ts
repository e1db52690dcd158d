import { ITEM_KINDS } from '#shared/content/catalog/ids';
import { siteApi } from '#shared/discovery/site/api';
import { findCourses, itemsOf, listCourseCards } from '../../content/catalog';
import { cacheByCatalogVersion } from '../../platform/catalog-version';
import { handle } from '../../platform/http/handle';
import { CONSISTENT } from '../../platform/table';

const findPaidContent = cacheByCatalogVersion(async () => {
  const ids = (await listCourseCards(CONSISTENT)).map(({ id }) => id);
  const courses = (await findCourses(ids, CONSISTENT)).filter((course) => !!course);
  function kindsIn(some: typeof courses, paid: boolean) {
    const items = some.flatMap(itemsOf).filter((item) => item.paid === paid);
    return ITEM_KINDS.filter((kind) => items.some((item) => item.kind === kind));
  }
  return {
    free: kindsIn(courses, false),
    withFuel: kindsIn(
      courses.filter(({ outsideFuel }) => !outsideFuel),
      true,
    ),
  };
});

export const getPaidContent = handle(siteApi.getPaidContent, findPaidContent);
