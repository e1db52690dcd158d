/** Splits tags as they are typed in one field or cell. Letter case makes no second tag. */
export function splitTags(text: string) {
  const tags = text.split(/[,;\n]/).map((tag) => tag.replace(/\s+/g, ' ').trim());
  const firsts = new Map(tags.toReversed().map((tag) => [tag.toLowerCase(), tag]));
  return [...new Set(tags)].filter((tag) => tag && firsts.get(tag.toLowerCase()) === tag);
}

export const joinTags = (tags: readonly string[] = []) => tags.join(', ');
