import type { AddedSection, HomeSection } from '#shared/discovery/site/home';

const isShown = (section: HomeSection) =>
  !section.isHidden && !('items' in section && section.items.length === 0);

export const layoutOf = (sections: HomeSection[]) =>
  sections.filter(isShown).map(({ id, kind }) => ({ id, kind }));

export async function renderAddedSections(sections: HomeSection[]): Promise<AddedSection[]> {
  const { renderFaq } = await import('#shared/text/prose');
  return sections
    .filter((section) => 'title' in section)
    .filter(isShown)
    .map((section) => (section.kind === 'faq' ? { ...section, items: renderFaq(section.items) } : section));
}
