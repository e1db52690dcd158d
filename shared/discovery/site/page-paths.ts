export const extraPagePath = ({ slug }: { slug: string }) => `/pages/${encodeURIComponent(slug)}`;
